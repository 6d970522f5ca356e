import type { Studio } from "../flowchart/studio.ts";

export function SizePanel(_props: { studio: Studio }) {
  return null;
}
