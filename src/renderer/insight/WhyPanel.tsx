import type { Studio } from "../flowchart/studio.ts";

export function WhyPanel(_props: { studio: Studio }) {
  return null;
}
