import type { OpenProject } from "../project/openProject.ts";

export function ResultsScreen(_props: { project: OpenProject }) {
  return null;
}
