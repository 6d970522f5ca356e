import type { OpenProject } from "../project/openProject.ts";

export function QuestionsScreen(_props: { project: OpenProject }) {
  return null;
}
