import type { Studio } from "../flowchart/studio.ts";

export function WordsPanel(_props: { studio: Studio }) {
  return null;
}
