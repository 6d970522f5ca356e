import { getSystemErrorMessage } from "node:util";
import { InputError } from "../../core/lib/inputError.ts";

/** One line for the user, whatever went wrong. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof InputError) return error.message;
  const { errno, path }: NodeJS.ErrnoException = error;
  if (errno && path) return `Cannot use ${path}: ${getSystemErrorMessage(errno)}.`;
  if (error instanceof TypeError) return `Asktree ran into an internal error: ${error.message}`;
  return error.message;
}
