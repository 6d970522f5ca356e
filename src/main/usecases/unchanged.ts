import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../core/lib/inputError.ts";

/**
 * For an edit that saves a whole thing. `was` is that thing as the window showed it when the edit began, or `null` if there
 * was none; a caller that has shown nothing leaves it out. Call it in the transaction that saves.
 */
export function checkUnchanged(what: string, was: unknown, now: unknown): void {
  if (was !== undefined && !isDeepStrictEqual(was, JSON.parse(JSON.stringify(now ?? null))))
    throw new InputError(
      `Another window has changed ${what} meanwhile, so yours was not saved over it. Press Escape in the field or dialog to see what is there now.`,
    );
}
