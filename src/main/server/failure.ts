import type { Context } from "hono";
import { InputError } from "../../core/lib/inputError.ts";
import { errorMessage } from "../lib/errorMessage.ts";
import { Busy } from "../store/faults.ts";
import { BUSY_STATUS } from "./retryWhenBusy.ts";

export function failure(error: Error, c: Context): Response {
  return c.text(errorMessage(error), error instanceof Busy ? BUSY_STATUS : error instanceof InputError ? 400 : 500);
}
