import type { OpenProject } from "../project/openProject.ts";

export function WordingScreen(_props: { project: OpenProject }) {
  return null;
}
