import type { Parts, QueryCase } from "../../core/cases/case.ts";
import type { CaseRef } from "../../core/cases/history.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { sum } from "../../core/lib/numbers.ts";
import { knownShopper } from "./import/shopperIds.ts";
import { countCases, keepCase } from "../store/cases.ts";
import { noteDataChanged, readDecision, saveDecision } from "../store/decisions.ts";
import {
  buyerOf,
  deleteKept,
  deleteOrder,
  deleteReview,
  deleteVisit,
  erasePerson,
  ownerOf,
  type Person,
} from "../store/erasing.ts";
import { rowsById } from "../store/ids.ts";
import { changeProject, type Project, readProject, scrub } from "../store/project.ts";
import { readFacts } from "../store/shop.ts";
import { VISITOR_LENGTH } from "../../walk/visitReport.ts";

const MANY_CASES = 100_000;

/** Those that are not given stay as they are. */
export function chooseCaseWeights(path: string, weights: Partial<Parts>): void {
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
    const shopper = from && from.kind !== "visit" ? ownerOf(project, from.kind, Number(from.id)) : null;
    return {
      kind: "kept",
      id: String(keepCase(project, { ...kept, reward: sum(kept.rewards) / kept.rewards.length }, shopper)),
    };
  });
}

/** `revision` is that of the data in which the case was shown, since an import may give its row to another. */
export type Deletion = { path: string; revision: number } & (
  | { only: CaseRef }
  | { shopperOf: CaseRef }
  | { shopperNamed: string }
);

/** Deletes one case, or everything about one shopper, and leaves no trace of it in the file. */
export function deleteCases(request: Deletion): void {
  changeProject(request.path, (project) => {
    if (readFacts(project).dataRevision !== request.revision)
      throw new InputError("Your data has changed since this was shown, so nothing was deleted. Look again.");
    if ("only" in request) deleteCase(project, request.only);
    else
      erasePerson(
        project,
        "shopperOf" in request ? personOf(project, request.shopperOf) : named(project, request.shopperNamed),
      );
    // No finder learns from a retained case.
    if (!("only" in request && request.only.kind === "kept")) noteDataChanged(project);
  });
  scrub(request.path);
}

function deleteCase(project: Project, { kind, id }: CaseRef): void {
  if (kind === "visit") deleteVisit(project, id);
  else ({ review: deleteReview, order: deleteOrder, kept: deleteKept })[kind](project, Number(id));
}

function personOf(project: Project, { kind, id }: CaseRef): Person {
  if (kind === "order") return buyerOf(project, Number(id));
  if (kind === "visit") return { visitor: id.slice(id.indexOf(".") + 1).slice(0, VISITOR_LENGTH) };
  const shopper = ownerOf(project, kind, Number(id));
  if (shopper === null) throw new InputError("This case has no shopper.");
  return { shopper };
}

function named(project: Project, name: string): Person {
  const shopper = knownShopper(project, name);
  if (shopper === null) throw new InputError("No shopper has that id or email.");
  return { shopper };
}

/** Whether reading them takes long enough to need progress and Cancel on screen. */
export function hasManyCases(path: string): boolean {
  return readProject(path, countCases) >= MANY_CASES;
}
