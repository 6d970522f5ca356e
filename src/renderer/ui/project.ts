import { createContext, use } from "react";
import type { ProjectSummary } from "./api.ts";

/** The project on screen, and the name of the finder that is shown. */
export type OpenProject = {
  id: string;
  summary: ProjectSummary;
  finder: string | undefined;
  showFinder: (name: string) => void;
};

export const ProjectContext = createContext<OpenProject | undefined>(undefined);

export function useProject(): OpenProject {
  const project = use(ProjectContext);
  if (!project) throw new Error("No project is open.");
  return project;
}
