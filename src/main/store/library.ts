import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { load } from "js-yaml";
import { z } from "zod";
import { InputError } from "../../core/lib/inputError.ts";
import { lazily } from "../../core/lib/memo.ts";
import { type Library, libraryFile } from "../../core/shop/library.ts";
import { configFolder } from "./preferences.ts";

/** Asktree's own files, and then the user's, which add kinds of shop or take the place of those of the same name. */
export const readLibrary = lazily((): Library => {
  const builtIn = dirname(createRequire(import.meta.url).resolve("#library/general.yaml"));
  const files = [builtIn, join(configFolder(), "library")]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => name.endsWith(".yaml"))
        .toSorted()
        .map((name) => join(folder, name)),
    );
  return Object.fromEntries(files.map((file) => [basename(file, ".yaml"), readFile(file)]));
});

function readFile(file: string): Library[string] {
  try {
    return libraryFile.parse(load(readFileSync(file, "utf8")));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new InputError(`The library file ${file} cannot be read. ${cause}`);
  }
}
