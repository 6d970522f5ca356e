import type { Studio } from "../flowchart/studio.ts";

export function VersionsPanel(_props: { studio: Studio }) {
  return null;
}
