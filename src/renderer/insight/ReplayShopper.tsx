import type { Studio } from "../flowchart/studio.ts";

export function ReplayShopper(_props: { studio: Studio }) {
  return null;
}
