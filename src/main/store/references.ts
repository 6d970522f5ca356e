import type { Project } from "./project.ts";

/** Every column that refers to a row of this table. */
export function referencesTo(project: Project, parent: string) {
  return project
    .prepare<[string], { name: string; column: string }>(
      `SELECT name, "from" AS column FROM sqlite_schema, pragma_foreign_key_list(name) WHERE type = 'table' AND "table" = ?`,
    )
    .all(parent);
}

/** For deleting many rows: without an index, SQLite reads through all that could refer to each of them. */
export function withReferencesIndexed(project: Project, parents: string[], work: () => void): void {
  const references = parents.flatMap((parent) => referencesTo(project, parent));
  references.forEach(({ name, column }, at) => project.exec(`CREATE INDEX passing_${at} ON ${name} ("${column}")`));
  work();
  references.forEach((_, at) => project.exec(`DROP INDEX passing_${at}`));
}
