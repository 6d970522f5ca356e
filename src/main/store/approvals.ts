import { shownFit } from "../../core/finder/marks.ts";
import { columnsShownBy } from "../../core/publish/exposure.ts";
import { readDecision, saveDecision } from "./decisions.ts";
import { Malformed } from "./faults.ts";
import { listFinders, revisionOf, stateOf } from "./finders.ts";
import type { Project } from "./project.ts";
import { listVersions } from "./revisions.ts";

/** Says that these columns may be public, in every finder, or takes that back. */
export function saveApproval(project: Project, columns: string[], approved: boolean): void {
  const others = readDecision(project, "approved columns").filter((id) => !columns.includes(id));
  saveDecision(project, "approved columns", approved ? [...others, ...new Set(columns)] : others);
}

/** Before format 3 nothing needed approval, and what a finder or a named version showed then may be on the site. */
export function approveColumnsInUse(project: Project): void {
  for (const finder of listFinders(project)) {
    for (const version of [undefined, ...listVersions(project, finder.id).map(({ name }) => name)]) {
      try {
        const { fit, curation } = stateOf(project, revisionOf(project, finder, version));
        saveApproval(project, columnsShownBy(shownFit(fit, curation.marks), curation), true);
      } catch (error) {
        // One damaged finder must not keep the rest of the project shut.
        if (!(error instanceof Malformed)) throw error;
      }
    }
  }
}
