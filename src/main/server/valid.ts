import { zValidator } from "@hono/zod-validator";
import { prettifyError, type ZodType } from "zod";
import { InputError } from "../../core/inputError.ts";

/** Checks part of a request, and fails as any other bad input does. */
export function valid<Target extends "json" | "query" | "form", Schema extends ZodType>(
  target: Target,
  schema: Schema,
) {
  return zValidator(target, schema, (result) => {
    if (!result.success) throw new InputError(prettifyError(result.error));
  });
}
