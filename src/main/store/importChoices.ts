import type { Resolution } from "../../core/ingest/mentions.ts";
import { keyOf } from "../../core/lib/text.ts";
import { isFor, type Mapping } from "../sources/files/mapping/mapping.ts";
import { readDecision, saveDecision } from "./decisions.ts";
import type { Project } from "./project.ts";

export function saveMapping(project: Project, { role, columns, dayFirst, tab }: Mapping): void {
  const header = columns.map(({ name }) => name);
  const others = readDecision(project, "mappings").filter((other) => !isFor(other, header));
  saveDecision(project, "mappings", [{ role, columns, dayFirst, tab }, ...others]);
}

/** By the key of each name. */
export function readResolved(project: Project): Map<string, string | null> {
  return new Map(readDecision(project, "resolved names"));
}

export function saveResolved(project: Project, resolutions: Resolution[], reopened: string[] = []): void {
  const resolved = readResolved(project);
  for (const name of reopened) resolved.delete(keyOf(name));
  for (const { name, product } of resolutions) resolved.set(keyOf(name), product);
  saveDecision(project, "resolved names", [...resolved]);
}

/** The project's salt for emails, which is made once and never changes. */
export function saltOf(project: Project, make: () => string): string {
  const salt = readDecision(project, "salt") || make();
  saveDecision(project, "salt", salt);
  return salt;
}
