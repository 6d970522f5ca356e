import { getSystemErrorMessage } from "node:util";
import { InputError } from "../../core/lib/inputError.ts";

/** One line for the user, whatever went wrong. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof InputError) return error.message;
  const { errno, path }: NodeJS.ErrnoException = error;
  if (errno && path) return `Cannot use ${path}: ${getSystemErrorMessage(errno)}.`;
  // A stored value of the wrong type opens, and trips whatever uses it later.
  if (error instanceof TypeError)
    return `Asktree met something that it cannot use (${error.message}). If the project is damaged, go back to a copy.`;
  return error.message;
}
