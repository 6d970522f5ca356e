import type { OpenProject } from "../project/openProject.ts";

export function LookScreen(_props: { project: OpenProject }) {
  return null;
}
