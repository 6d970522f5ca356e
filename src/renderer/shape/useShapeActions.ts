import type { Studio } from "../flowchart/studio.ts";
import type { Action } from "../shell/action.ts";

/** Prune, restore, lock and grow, for the selected step. */
export function useShapeActions(_studio: Studio): Action[] {
  return [];
}
