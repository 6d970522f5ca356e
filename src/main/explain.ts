import { getSystemErrorMessage } from "node:util";
import { InputError } from "../core/inputError.ts";

/** One line for the user, whatever went wrong. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof InputError) return error.message;
  const { errno, path, code } = error as NodeJS.ErrnoException;
  if (errno && path) return `Cannot use ${path}: ${getSystemErrorMessage(errno)}.`;
  if (code?.startsWith("SQLITE_BUSY")) return "Another Asktree is changing this project. Try again when it is done.";
  if (code?.startsWith("SQLITE")) return `The project file could not be read or saved: ${error.message}.`;
  return error.message;
}
