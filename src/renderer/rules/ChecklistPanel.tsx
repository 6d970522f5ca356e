import type { Studio } from "../flowchart/studio.ts";

export function ChecklistPanel(_props: { studio: Studio }) {
  return null;
}
