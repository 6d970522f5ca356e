import type { Studio } from "../flowchart/studio.ts";

export function ProductsPanel(_props: { studio: Studio }) {
  return null;
}
