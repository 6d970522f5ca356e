import type { OpenProject } from "../project/openProject.ts";

export function CasesScreen(_props: { project: OpenProject }) {
  return null;
}
