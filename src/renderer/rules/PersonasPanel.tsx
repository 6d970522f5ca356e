import type { Studio } from "../flowchart/studio.ts";

export function PersonasPanel(_props: { studio: Studio }) {
  return null;
}
