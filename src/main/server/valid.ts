import { zValidator } from "@hono/zod-validator";
import { bodyLimit } from "hono/body-limit";
import { prettifyError, z, type ZodType } from "zod";
import { InputError } from "../../core/lib/inputError.ts";
import { MAX_WORDING } from "../../core/finder/wording.ts";

export const aName = z.string().trim().min(1).max(MAX_WORDING);

/** Names a finder, in a query or a body. */
export const whichFinder = z.object({ finder: aName.optional() });

/** A shopper's replies, a screen at a time. */
export const replies = z.array(z.array(z.int().min(0)).nullable());

/** What the page showed of the thing that it saves. See `checkUnchanged`. */
export const asShown = { was: z.unknown().optional() };

/** Checks part of a request, and fails as any other bad input does. */
export function valid<Target extends "json" | "query" | "form", Schema extends ZodType>(
  target: Target,
  schema: Schema,
) {
  return zValidator(target, schema, (result) => {
    if (!result.success) throw new InputError(prettifyError(result.error));
  });
}

type Checked<Target, Data> = { var: { path: string }; req: { valid(target: Target): Data } };

/** A checked query, as a use case takes it: with the project's file. */
export function queryOf<Data>(c: Checked<"query", Data>): Data & { path: string } {
  return { ...c.req.valid("query"), path: c.var.path };
}

/** As `queryOf`, for a body of JSON. */
export function bodyOf<Data>(c: Checked<"json", Data>): Data & { path: string } {
  return { ...c.req.valid("json"), path: c.var.path };
}

/** Refuses a larger body before it is read. `what` begins the message. */
export function limitedTo(megabytes: number, what: string) {
  return bodyLimit({
    maxSize: megabytes * 1e6,
    onError: () => {
      throw new InputError(`${what} is over the limit of ${megabytes} MB.`);
    },
  });
}
