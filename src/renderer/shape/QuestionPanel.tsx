import type { Studio } from "../flowchart/studio.ts";

export function QuestionPanel(_props: { studio: Studio }) {
  return null;
}
