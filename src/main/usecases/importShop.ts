import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { webAddress } from "../../core/lib/addresses.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { type Progress, stage } from "../../core/lib/progress.ts";
import { readShopAt } from "../sources/readShop.ts";
import { EXTENSION } from "../store/project.ts";
import { type ImportReport, importFiles } from "./importFiles.ts";
import { train } from "./train.ts";

/** `whole` is the merchandiser's word that the site lists the whole catalog, however much it lacks. */
export type ShopRequest = { path: string; address: string; whole?: true };

/** Imports what a shop's site lists, making the project if it is missing. */
export async function importShop({ path, address, whole }: ShopRequest, progress: Progress): Promise<ImportReport> {
  const files = await readShopAt(address, stage(progress, 0, 0.9));
  return importFiles({ path, files: files.map((file) => ({ ...file, whole })) }, stage(progress, 0.9, 1));
}

/** Makes a project with a first draft, at a `path` that is free. Gives what the merchandiser should know of how that went, if anything. */
export async function startFromShop({ path, address }: ShopRequest, progress: Progress): Promise<string> {
  const files = await readShopAt(address, stage(progress, 0, 0.7));
  importFiles({ path, files }, stage(progress, 0.7, 0.8));
  const notes = files.flatMap(({ live }) => live?.notes ?? []);
  try {
    await train({ path }, stage(progress, 0.8, 1));
  } catch (error) {
    if (!(error instanceof InputError)) {
      // A start that is cancelled leaves no project behind.
      rmSync(path);
      throw error;
    }
    notes.push(`Your catalog was read, but there is no draft yet. ${error.message}`);
  }
  return notes.join(" ");
}

/** For a new project that is named after its shop. */
export function freePathFor(folder: string, address: string): string {
  const name = webAddress(address.trim()).hostname.replaceAll(/^www\.|\.myshopify\.com$/g, "");
  for (let number = 1; ; number++) {
    const path = join(folder, (number > 1 ? `${name} ${number}` : name) + EXTENSION);
    if (!existsSync(path)) return path;
  }
}
