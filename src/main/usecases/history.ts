import { isDeepStrictEqual } from "node:util";
import { compareOutlines } from "../../core/analysis/compare.ts";
import { outlineOf } from "../../core/publish/outline.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { checkPersonas } from "../../core/analysis/checklist/personas.ts";
import { curationIn, readCuration, readState, revisionOf, saveChange } from "../store/finders.ts";
import {
  addVersion,
  deleteVersion,
  listVersions,
  readVersion,
  type Revision,
  stepHistory,
  undoAndRedo,
} from "../store/revisions.ts";
import {
  changeFinder,
  curate,
  type FinderRequest,
  opened,
  type OpenFinder,
  openFinder,
  outlineWithMarks,
  readFinder,
} from "./finder.ts";
import type { Proposal } from "./train.ts";
import { noticeOf } from "../../core/analysis/notice.ts";

export type Comparison = ReturnType<typeof compare>;

export function historyOf(request: FinderRequest) {
  return readFinder(request, (project, finder) => {
    const { fit } = revisionOf(project, finder);
    const curation = readCuration(project, finder);
    const { tracking, approved } = curation;
    const isCurrent = (version: Revision) =>
      version.fit === fit &&
      isDeepStrictEqual({ ...curationIn(project, version), tracking, approved }, { ...curation, tracking, approved });
    return {
      ...undoAndRedo(project, finder.id),
      versions: listVersions(project, finder.id).map((version) => ({
        ...version,
        current: isCurrent(revisionOf(project, finder, version.name)),
      })),
      approved,
    };
  });
}

/** The finder as the editor shows it, with its versions. */
export function describeFinder(request: FinderRequest) {
  const open = openFinder(request);
  const { finder, fit, curation, bundle, stale } = open;
  return {
    bundle,
    outline: outlineWithMarks(open),
    settings: finder.settings,
    ids: fit.questions.map(({ id, answers }) => ({ question: id, answers: answers.map((answer) => answer.id) })),
    versions: historyOf(request).versions,
    scope: curation.scope,
    shoppers: fit.shoppers,
    notice: noticeOf(fit),
    stale,
  };
}

export function undoOrRedo(request: FinderRequest, way: "undo" | "redo"): void {
  changeFinder(request, (project, finder) => stepHistory(project, finder.id, way));
}

/** Keeps the finder as it stands under a name. */
export function nameVersion(request: FinderRequest, name: string): void {
  changeFinder(request, (project, finder) => {
    if (readVersion(project, finder.id, name))
      throw new InputError(`You have a version "${name}" already. Choose another name.`);
    addVersion(project, finder.id, name, revisionOf(project, finder));
  });
}

/** Makes a version the finder, as one step of undo. Approving it also freezes its questions. */
export function restoreVersion(request: FinderRequest, name: string, approving = false): void {
  changeFinder(request, (project, finder) => {
    // How visits are reported belongs to the shop's site as it is today.
    const { tracking, approved } = readCuration(project, finder);
    const curation = {
      ...curationIn(project, revisionOf(project, finder, name)),
      tracking,
      approved: approving ? name : approved,
    };
    saveChange(project, finder, approving ? "Approve a version" : "Restore a version", { curation }, name);
  });
}

export function withdrawApproval(request: FinderRequest): void {
  curate(request, "Withdraw the approval", () => ({ approved: undefined }));
}

export function forgetVersion(request: FinderRequest, name: string): void {
  changeFinder(request, (project, finder) => {
    const test = readCuration(project, finder).tracking?.test;
    if (test?.first === name || test?.second === name)
      throw new InputError(`“${name}” is one side of your A/B test. End the test under Publish, then delete it.`);
    if (readCuration(project, finder).approved === name)
      throw new InputError(
        `“${name}” is the approved version. Approve another, or let the questions change again, first.`,
      );
    deleteVersion(project, finder.id, name);
  });
}

/** Without a name, a side is the finder as it stands. */
export function compareVersions(request: FinderRequest, before?: string, after?: string) {
  return compare(openFinder({ ...request, version: before }), openFinder({ ...request, version: after }));
}

/** What accepting a retraining would change. */
export function compareProposal(path: string, { name, state }: Proposal) {
  return readFinder({ path, finder: name }, (project, finder) =>
    compare(opened(project, finder, readState(project, finder)), opened(project, finder, state)),
  );
}

function compare(before: OpenFinder, after: OpenFinder) {
  const [old, now] = [before, after].map(({ bundle, fit }) => outlineOf(bundle, fit));
  return { steps: compareOutlines(old, now), before: factsOf(before), after: factsOf(after) };
}

function factsOf(finder: OpenFinder) {
  const { fit, bundle, curation } = finder;
  return {
    steps: fit.steps.length,
    shoppers: fit.shoppers,
    products: bundle.products.length,
    rules: curation.rules.length,
    questions: [...new Set(bundle.questions.map(({ text }) => text))],
    failingPersonas: checkPersonas(finder).flatMap(({ persona, passed }) => (passed ? [] : persona.name)),
  };
}
