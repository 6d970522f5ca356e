import type { Studio } from "../flowchart/studio.ts";

export function RulesPanel(_props: { studio: Studio }) {
  return null;
}
