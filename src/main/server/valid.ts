import { zValidator } from "@hono/zod-validator";
import { bodyLimit } from "hono/body-limit";
import type { InferInput } from "hono/validator";
import { type input, type output, prettifyError, z, type ZodType } from "zod";
import { InputError } from "../../core/lib/inputError.ts";
import { MAX_WORDING } from "../../core/finder/wording.ts";
import type { Context } from "hono";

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
    if (result.success) return;
    // A refinement's message is a sentence for the merchandiser, to whom its place in the request means nothing.
    const worded = result.error.issues.find(({ code }) => code === "custom");
    throw new InputError(worded?.message ?? prettifyError(result.error));
  });
}

/** Routes under a project know its file. */
export type InProject = { Variables: { path: string } };

type UseCase<Given, Result> = (request: Given & { path: string }, abandoned: AbortSignal) => Result | Promise<Result>;

/** JSON has no `undefined`. */
function orNull<Result>(result: Result): Result extends void ? null : Result;
function orNull(result: unknown): unknown {
  return result ?? null;
}

/** A route that checks its request, gives it to a use case with the project's file, and sends the result as JSON. */
function calling<Target extends "json" | "query">(target: Target) {
  return <Schema extends ZodType<object>, Result>(schema: Schema, perform: UseCase<output<Schema>, Result>) => {
    type Checked = {
      in: { [Each in Target]: Target extends "json" ? input<Schema> : InferInput<input<Schema>, Target> };
      out: Record<"json" | "query", output<Schema>>;
    };
    const answer = async (c: Context<InProject, string, Checked>) => {
      const given: output<Schema> = c.req.valid<"json" | "query">(target);
      return c.json(orNull(await perform({ ...given, path: c.var.path }, c.req.raw.signal)));
    };
    return [valid(target, schema), answer] as const;
  };
}

export const withQuery = calling("query");
export const withBody = calling("json");

/** As those, for a request that says nothing more. */
export function withPath<Result>(perform: (path: string) => Result | Promise<Result>) {
  return async (c: Context<InProject>) => c.json(orNull(await perform(c.var.path)));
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
