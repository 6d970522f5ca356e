import type { Studio } from "../flowchart/studio.ts";

export function EditEffect(_props: { studio: Studio }) {
  return null;
}
