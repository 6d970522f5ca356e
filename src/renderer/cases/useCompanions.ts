import type { Companions } from "../../walk/companions.ts";
import type { OpenProject } from "../project/openProject.ts";

/** What an export would add to the bundle from the cases. */
export function useCompanions(_project: OpenProject): Companions | undefined {
  return undefined;
}
