import { deserialize } from "node:v8";
import type { FinderRequest } from "../usecases/finder.ts";
import { InputError } from "../../core/lib/inputError.ts";
import type { JobRunner } from "./jobs.ts";
import { accept, type Proposal, type TrainRequest } from "../usecases/train.ts";
import type { ResultOf } from "./tasks.ts";
import { chooseTags, readTagChoices } from "../usecases/needs.ts";
import { compareProposal } from "../usecases/history.ts";
import { fingerprintOf } from "../usecases/evaluate.ts";
import { tagList } from "../../core/questions/needs/tagList.ts";

export type Session = ReturnType<typeof createSession>;

/** The use cases whose results are held in memory while the app runs, and never stored. */
export function createSession(jobs: JobRunner) {
  /** Retrainings that wait for a yes or a no, one for each project. */
  const proposals = new Map<string, { proposal: Proposal; comparison: ReturnType<typeof compareProposal> }>();
  /** By the fingerprint of what they tested. */
  const evaluations = new Map<string, ResultOf<"evaluate">>();
  /** What was last mined from reviews, and from which data. */
  let mined: { source: string; list: ReturnType<typeof tagList> } | undefined;
  const minedFrom = (source: string) => (mined?.source === source ? mined.list : undefined);

  return {
    /** A new finder is saved at once. A retraining becomes a proposal. */
    async train(request: TrainRequest) {
      const done = await jobs.run("train", request);
      if (!done) return null;
      const proposal: Proposal = deserialize(done.result);
      if (proposal.basis === undefined) accept(request.path, proposal);
      else proposals.set(request.path, { proposal, comparison: compareProposal(request.path, proposal) });
      return { name: proposal.name };
    },
    proposal(path: string) {
      const waiting = proposals.get(path);
      if (!waiting) return null;
      const { name, frozenBy, state } = waiting.proposal;
      return { name, frozenBy, settings: state.settings, scope: state.curation.scope, comparison: waiting.comparison };
    },
    decideProposal(path: string, accepted: boolean): void {
      const proposal = proposals.get(path)?.proposal;
      if (proposal && accepted) accept(path, proposal);
      proposals.delete(path);
    },

    evaluation: (request: FinderRequest) => evaluations.get(fingerprintOf(request)) ?? null,
    async evaluate(request: FinderRequest): Promise<void> {
      const fingerprint = fingerprintOf(request);
      const done = await jobs.run("evaluate", request);
      // It may have tested an edit that another process made meanwhile.
      if (done && fingerprintOf(request) === fingerprint) evaluations.set(fingerprint, done.result);
    },

    needs(request: FinderRequest) {
      const { source, choices } = readTagChoices(request);
      return minedFrom(source)?.under(choices);
    },
    async mineNeeds(request: FinderRequest): Promise<void> {
      const done = await jobs.run("needs", request);
      if (done) mined = { source: done.result.source, list: tagList(done.result.mined) };
    },
    phraseMatches(request: FinderRequest, phrases: string[]) {
      const list = minedFrom(readTagChoices(request).source);
      if (!list) throw new InputError("Your data has changed. Close this, and let Asktree read the reviews again.");
      return list.matchesOf(phrases);
    },
    chooseTags(...choice: Parameters<typeof chooseTags>): void {
      const { before, after } = chooseTags(...choice);
      if (mined?.source === before) mined.source = after;
    },
  };
}
