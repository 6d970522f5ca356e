import type { Studio } from "../flowchart/studio.ts";

export function SharePanel(_props: { studio: Studio }) {
  return null;
}
