import { posix } from "node:path";

/** At one end of every exported file, so that a later export knows which files it may replace. */
export const MARK = "Written by Asktree; the next export replaces this file.";

/** By path, with `/` between folders, in the order in which they are to be put in place. */
export type Files = Record<string, string | Uint8Array>;

/** A script's first line. It holds the file's name, which tells our file from a copy that someone made of it. */
export function signature(path: string): string {
  return `// ${posix.basename(path)}: ${MARK}\n`;
}

/** Signed, and in ASCII, since a script without a charset is read in the encoding of the page that loads it. */
export function scripts(codes: Record<string, string>, folder = ""): Record<string, string> {
  return Object.fromEntries(
    Object.entries(codes).map(([name, code]) => [
      folder + name,
      signature(name) + code.replaceAll(/[\u0080-\uffff]/g, escaped),
    ]),
  );
}

/** As JavaScript and JSON both write one letter. */
export function escaped(letter: string): string {
  return `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
