import { prettifyError, type ZodType } from "zod";
import { Malformed } from "./faults.ts";
import type { Project } from "./project.ts";

/** Runs a query that builds one JSON value. The tables, not the compiler, vouch for its type. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters
export function queryJson<T>(project: Project, sql: string, ...parameters: unknown[]): T {
  const statement = project.prepare<unknown[], string>(sql).pluck();
  return parseStored(statement.get(...parameters) ?? "null");
}

/** SQLite cannot see damage within a value, but then the JSON in it does not parse. */
export function parseStored(json: string) {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw error instanceof SyntaxError ? new Malformed(error.message) : error;
  }
}

/** A stored value of another shape means a damaged project. */
export function checkStored<T>(schema: ZodType<T>, value: unknown): T {
  const { success, data, error } = schema.safeParse(value);
  if (!success) throw new Malformed(prettifyError(error));
  return data;
}

/** So that a fault of ours fails its own change, and never leaves a project that cannot be read. */
export function checkStorable<T>(schema: ZodType<T>, value: T): T {
  const { error } = schema.safeParse(value);
  if (error) throw new TypeError(prettifyError(error));
  return value;
}
