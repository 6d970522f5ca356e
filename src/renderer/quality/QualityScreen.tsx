import type { OpenProject } from "../project/openProject.ts";

export function QualityScreen(_props: { project: OpenProject }) {
  return null;
}
