import { useMemo } from "react";
import type { OpenProject } from "../../ui/openProject.ts";
import { useResults } from "./useResults.ts";

/** By step id: the real visits that got there, and those that went no further. Nothing, before a log is imported. */
export function useTraffic(
  project: OpenProject,
): Partial<Record<string, { reached: number; left: number }>> | undefined {
  const steps = useResults(project).data?.traffic?.steps;
  return useMemo(() => steps && Object.fromEntries(steps.map((step) => [step.id, step])), [steps]);
}
