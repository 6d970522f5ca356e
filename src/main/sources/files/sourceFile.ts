import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../../../core/lib/inputError.ts";
import { checkBytes, MAX_MEGABYTES } from "./limits.ts";
import type { Grid } from "./reading/grid.ts";

export const ROLES = ["products", "shoppers", "reviews", "orders", "cases"] as const;

export type Role = (typeof ROLES)[number];

/** What the merchandiser has chosen for a file. Its header settles the rest. */
export type FileChoices = {
  role?: Role;
  columns?: { name: string; field: string }[];
  dayFirst?: boolean;
  /** Which of a workbook's tabs to read. */
  tab?: string;
  /** It is the whole catalog, however many products it lacks. */
  whole?: true;
};

export type SourceFile = FileChoices & {
  name: string;
  bytes: Uint8Array;
  /** It is a log of visits, which is no table. */
  visits?: true;
  /** What unpacking found in a file that is not CSV. A workbook has one for each tab, the longest first. */
  grids?: Grid[];
  /** It was read from the shop's site just now. The address is remembered, and the notes say what could not be read. */
  live?: { address: string; notes: string[] };
};

export function sourceFile(path: string, role?: Role): SourceFile {
  const file = statSync(path);
  if (file.isDirectory()) throw new InputError(`${path} is a folder. Name a file.`);
  checkBytes(path, file.size, MAX_MEGABYTES);
  return { name: path, bytes: readFileSync(path), role };
}

export function textOf(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
}
