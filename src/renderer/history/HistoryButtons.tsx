import type { OpenProject } from "../project/openProject.ts";

/** Undo and redo, with their keys. */
export function HistoryButtons(_props: { project: OpenProject }) {
  return null;
}
