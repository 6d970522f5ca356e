import type { ByCasePart, QueryCase } from "../../core/cases/case.ts";
import type { CaseRef } from "../../core/cases/history.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { sum } from "../../core/lib/numbers.ts";
import { readPerson, type PersonRef, visitorOf } from "./findPerson.ts";
import { deleteBackups } from "../store/backups.ts";
import { countCases } from "../store/cases.ts";
import { type CaseOwner, keepCase } from "../store/keptCases.ts";
import { noteDataChanged, readDecision, saveDecision } from "../store/decisions.ts";
import {
  deleteKept,
  deleteOrder,
  deleteReview,
  deleteVisit,
  erasePerson,
  ownerOf,
  originOf,
} from "../store/erasing.ts";
import { rowsById } from "../store/ids.ts";
import { forgetLastImport } from "../store/lastImport.ts";
import { dropUnusedMentions } from "../store/mentions.ts";
import { changeProject, type Project, readProject, scrub } from "../store/project.ts";
import { forgetReadings } from "../store/readings.ts";
import { readFacts } from "../store/shop.ts";

const MANY_CASES = 100_000;

/** Those that are not given stay as they are. */
export function chooseCaseWeights(path: string, weights: Partial<ByCasePart>): void {
  changeProject(path, (project) =>
    saveDecision(project, "case weights", { ...readDecision(project, "case weights"), ...weights }),
  );
}

/** Retains a bag that the merchandiser has revised and rated. As in the paper, its overall reward is the mean of its items'. */
export function retainCase(
  path: string,
  { from, ...kept }: QueryCase<string> & { rewards: number[]; steps: string[]; from?: CaseRef },
): CaseRef {
  return changeProject(path, (project) => {
    const known = rowsById(project, "products");
    const stray = kept.bag.find((id) => !known.has(id));
    if (stray !== undefined) throw new InputError(`No product has the id "${stray}".`);
    noteDataChanged(project);
    return {
      kind: "kept",
      id: String(
        keepCase(project, { ...kept, reward: sum(kept.rewards) / kept.rewards.length }, caseOwner(project, from)),
      ),
    };
  });
}

function caseOwner(project: Project, from: CaseRef | undefined): CaseOwner {
  if (!from) return { shopper: null, origin: null };
  if (from.kind === "visit") return { shopper: null, origin: originOf(project, { visitor: visitorOf(from.id) }) };
  const row = Number(from.id);
  return {
    shopper: ownerOf(project, from.kind, row),
    origin: from.kind === "review" ? null : originOf(project, from.kind === "order" ? { order: row } : { kept: row }),
  };
}

/** `revision` is that of the data in which the case was shown, since an import may give its row to another. */
export type Deletion = { path: string; revision: number } & ({ only: CaseRef } | PersonRef);

/** Deletes one case, or everything about one shopper, and leaves no trace of it in the file. A shopper takes the backups along. */
export function deleteCases(request: Deletion): void {
  changeProject(request.path, (project) => {
    if (readFacts(project).dataRevision !== request.revision)
      throw new InputError("Your data has changed since this was shown, so nothing was deleted. Look again.");
    if ("only" in request) deleteCase(project, request.only);
    else erasePerson(project, readPerson(project, request));
    forgetLastImport(project);
    forgetReadings(project);
    dropUnusedMentions(project);
    noteDataChanged(project);
  });
  try {
    scrub(request.path);
  } finally {
    if (!("only" in request)) deleteBackups(request.path);
  }
}

function deleteCase(project: Project, { kind, id }: CaseRef): void {
  if (kind === "visit") deleteVisit(project, id);
  else ({ review: deleteReview, order: deleteOrder, kept: deleteKept })[kind](project, Number(id));
}

/** Whether reading them takes long enough to need progress and Cancel on screen. */
export function hasManyCases(path: string): boolean {
  return readProject(path, countCases) >= MANY_CASES;
}
