import { validatorOf } from "../../core/analysis/verdict/validation.ts";
import { mean } from "../../core/lib/numbers.ts";
import { type Progress, quietly } from "../../core/lib/progress.ts";
import { editedSteps } from "../../core/flowchart/kept.ts";
import { withoutCuts } from "../../core/finder/marks.ts";
import { planOf, stepsIn } from "../../core/finder/plan.ts";
import { trimsOf } from "../../core/analysis/trimming.ts";
import { type FinderState, revisionOf, stateOf } from "../store/finders.ts";
import { readRevision, type Revision } from "../store/revisions.ts";
import { type FinderRequest, readFinder } from "./finder.ts";
import { shopFor } from "./trainingContext.ts";
import { cached } from "../lib/cache.ts";

/** `hits` and `asked` are per validation shopper, and absent where there are too few of those. */
type Gauged = { questions: number; tested: number; hits?: number; asked?: number };

/** The finder's quality and size, now and before her last edit. */
export function effectOfEdit(request: FinderRequest, progress = quietly) {
  const { validator, gauged, now, earlier } = validating(request, progress);
  const gauge = ({ revision, state: { fit, curation } }: typeof now): Gauged => {
    const key = JSON.stringify([revision.fit, curation.marks.pruned, curation.marks.trimmed, curation.rules]);
    const known = gauged.get(key);
    if (known) return known;
    const plan = withoutCuts(planOf(fit), curation.marks);
    const trails = validator.trails(plan, curation, false, progress);
    const measured = trails.length > 0 && {
      hits: mean(trails.map(({ end }) => Number(end.hit))),
      asked: mean(trails.map(({ asked }) => asked)),
    };
    const figures = { questions: stepsIn(plan).filter(({ ask }) => ask).length, tested: trails.length, ...measured };
    gauged.set(key, figures);
    return figures;
  };
  return { top: validator.top, now: gauge(now), before: earlier && gauge(earlier) };
}

/** The stops of the pruning slider; none where too few shoppers can judge them. */
export function trimsOfFinder(request: FinderRequest, progress = quietly) {
  const { validator, now } = validating(request, progress);
  const { fit, curation } = now.state;
  const plan = withoutCuts(planOf(fit), { ...curation.marks, trimmed: [] });
  const trails = validator.trails(plan, curation, true, progress);
  if (trails.length === 0) return null;
  const hers = editedSteps(plan, { ...curation, marks: { ...curation.marks, pruned: [], trimmed: [] } });
  return { top: validator.top, tested: trails.length, trimmed: curation.marks.trimmed, ...trimsOf(plan, hers, trails) };
}

function validating(request: FinderRequest, progress: Progress) {
  progress("Reading the project", 0);
  const { shop, key, ...states } = readFinder(request, (project, finder) => {
    const read = (revision: Revision): { revision: Revision; state: FinderState } => ({
      revision,
      state: stateOf(project, revision),
    });
    const [now, earlier] = [read(revisionOf(project, finder)), readRevision(project, finder.id, 1)];
    // Another method's flowchart cannot be judged by this one's rankings.
    return {
      now,
      earlier: earlier?.settings === now.revision.settings ? read(earlier) : undefined,
      ...shopFor(project, now.state),
    };
  });
  return {
    ...states,
    ...cached("validator", key, () => ({
      validator: validatorOf(shop, states.now.state.settings, progress),
      gauged: new Map<string, Gauged>(),
    })),
  };
}
