import type { OpenProject } from "../project/openProject.ts";

/** By step id: the real visits that got there, and those that went no further. Nothing, before a log is imported. */
export function useTraffic(
  _project: OpenProject,
): Partial<Record<string, { reached: number; left: number }>> | undefined {
  return undefined;
}
