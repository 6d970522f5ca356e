import {
  closeSync,
  existsSync,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
} from "node:fs";
import { join, posix } from "node:path";
import { InputError } from "../../core/lib/inputError.ts";
import { MARK, signature } from "./mark.ts";
import { fingerprint } from "./measures.ts";

const END = 200;

/** Refuses a folder in which writing these files would replace, or pass through, anything that no export wrote. */
export function checkFolder(folder: string, names: string[]): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new InputError(`${folder} is a file. Name a folder to export into.`);
  const refuse = (name: string, why: string) => {
    throw new InputError(`${join(folder, name)} ${why}. Choose another folder.`);
  };
  for (const inner of foldersOf(names)) {
    if (inner !== "." && entryAt(folder, inner)?.isDirectory() === false)
      refuse(inner, "is a file or a link, and the export needs a folder of that name");
  }
  for (const name of names) {
    const entry = entryAt(folder, name);
    if (entry && !(entry.isFile() && isMarked(join(folder, name))))
      refuse(name, "was not written by Asktree, and exporting would replace it");
  }
}

/** The name of the finder whose data these files would replace. Targets that name their files after it replace none. */
export function finderIn(folder: string, names: string[]): string | undefined {
  const data = names.find((name) => /^finder\.js(on)?$/.test(name) && existsSync(join(folder, name)));
  const title = data && /"title":("(?:[^"\\]|\\.)*")/.exec(readFileSync(join(folder, data), "utf8"))?.[1];
  return title && JSON.parse(title);
}

/** The files that match `pattern`, that an export wrote under the name that they have, and that are not among `names`. */
export function leftoversIn(folder: string, names: string[], pattern: RegExp): string[] {
  return foldersOf(names)
    .flatMap((inner) => readdirSync(join(folder, inner)).map((name) => posix.join(inner, name)))
    .filter((name) => pattern.test(name) && !names.includes(name) && entryAt(folder, name)?.isFile())
    .filter((name) => isOwnPicture(join(folder, name)) || endsOf(join(folder, name)).head.startsWith(signature(name)));
}

export function foldersOf(names: string[]): string[] {
  return [...new Set(names.map((name) => posix.dirname(name)))];
}

/** Does not follow a link. */
function entryAt(folder: string, name: string) {
  return lstatSync(join(folder, name), { throwIfNoEntry: false });
}

function isMarked(path: string): boolean {
  if (isOwnPicture(path)) return true;
  const { head, tail } = endsOf(path);
  return path.endsWith(".zip") ? tail.endsWith(MARK) : head.includes(MARK);
}

/** A picture has no room for the mark, but one of ours is named by its content. */
function isOwnPicture(path: string): boolean {
  const named = /\.(\w+)\.(?:webp|png|jpeg)$/.exec(path)?.[1];
  return named !== undefined && named === fingerprint(readFileSync(path));
}

function endsOf(path: string): { head: string; tail: string } {
  const file = openSync(path, "r");
  try {
    const bytes = Buffer.alloc(END);
    const from = (position: number) => bytes.toString("latin1", 0, readSync(file, bytes, 0, END, position));
    return { head: from(0), tail: from(Math.max(0, fstatSync(file).size - END)) };
  } finally {
    closeSync(file);
  }
}
