import type { Project } from "./project.ts";

/** Runs a query that gives one JSON value. The schema, not the compiler, vouches for its type. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters
export function queryJson<T>(project: Project, sql: string, ...parameters: unknown[]): T {
  return JSON.parse(
    project
      .prepare<unknown[], string>(sql)
      .pluck()
      .get(...parameters) ?? "null",
  );
}
