import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { EXTENSION } from "../store/project.ts";

/** The project that a launch in `folder` asks for. Linux desktops may give it as a `file:` address. */
export function projectIn(argv: string[], folder: string): string | undefined {
  const given = argv.findLast((argument) => !argument.startsWith("--") && argument.toLowerCase().endsWith(EXTENSION));
  return given && (given.startsWith("file:///") ? fileURLToPath(given) : resolve(folder, given));
}
