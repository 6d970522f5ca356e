import { readFileSync, statSync } from "node:fs";
import { InputError } from "../../core/inputError.ts";

export const ROLES = ["products", "shoppers", "reviews", "orders"] as const;

export type Role = (typeof ROLES)[number];

/** Without a role, the header decides what the file is. */
export type SourceFile = { name: string; bytes: Uint8Array; role?: Role };

export const MAX_MEGABYTES = 500;

export function sourceFile(path: string, role?: Role): SourceFile {
  const file = statSync(path);
  if (file.isDirectory()) throw new InputError(`${path} is a folder. Name a CSV file.`);
  if (file.size > MAX_MEGABYTES * 1e6) throw new InputError(`${path} is over the limit of ${MAX_MEGABYTES} MB.`);
  return { name: path, bytes: readFileSync(path), role };
}
