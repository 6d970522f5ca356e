import type { Edition } from "../../core/visits/edition.ts";
import type { Project } from "./project.ts";

export type StoredEdition = { row: number; finder: number | null; edition: Edition };

export function hasEdition(project: Project, key: string): boolean {
  return project.prepare("SELECT 1 FROM editions WHERE key = ?").get(key) !== undefined;
}

export function saveEdition(project: Project, key: string, finder: number, edition: Edition): void {
  project
    .prepare("INSERT OR IGNORE INTO editions (key, finder, edition) VALUES (?, ?, ?)")
    .run(key, finder, JSON.stringify(edition));
}

/** Finds editions by key, reading each once. */
export function editionFinder(project: Project): (key: string) => StoredEdition | undefined {
  const keys = new Set(project.prepare<[], string>("SELECT key FROM editions").pluck().all());
  const find = project.prepare<[string], { row: number; finder: number | null; edition: string }>(
    "SELECT row, finder, edition FROM editions WHERE key = ?",
  );
  const known = new Map<string, StoredEdition>();
  return (key) => {
    const found = keys.delete(key) && find.get(key);
    if (found) known.set(key, { ...found, edition: JSON.parse(found.edition) });
    return known.get(key);
  };
}
