import { queryJson } from "./json.ts";
import type { Project } from "./project.ts";

/** What she has decided on a topic about the shop's data, or `undecided`. */
export function readDecision<T>(project: Project, topic: string, undecided: T): T {
  return queryJson<T | null>(project, "SELECT decision FROM decisions WHERE topic = ?", topic) ?? undecided;
}

export function saveDecision(project: Project, topic: string, decision: unknown): void {
  project.prepare("REPLACE INTO decisions VALUES (?, ?)").run(topic, JSON.stringify(decision));
}

/** Marks every finder as learned from older data. By the clock, so that two files at one path never share a number. */
export function noteDataChanged(project: Project): void {
  project.prepare("UPDATE shop SET data_revision = max(data_revision + 1, ?)").run(BigInt(Date.now()));
}
