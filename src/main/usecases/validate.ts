import { validatorOf } from "../../core/analysis/verdict/validation.ts";
import { mean } from "../../core/lib/numbers.ts";
import { type Progress, quietly } from "../../core/lib/progress.ts";
import { editedSteps } from "../../core/flowchart/kept.ts";
import { withoutCuts } from "../../core/finder/marks.ts";
import { planOf, stepsIn } from "../../core/finder/plan.ts";
import { asksType } from "../../core/questions/question.ts";
import { trimsOf } from "../../core/analysis/trimming.ts";
import { type StoredFinder, revisionOf, stateOf } from "../store/finders.ts";
import { readRevision, type Revision } from "../store/revisions.ts";
import { type FinderRequest, readFinder } from "./finder.ts";
import { shopFor } from "./trainingContext.ts";
import { cached } from "../lib/cache.ts";

/** `hits` and `asked` are per validation shopper, and absent where there are too few of those. */
type Figures = { questions: number; tested: number; hits?: number; asked?: number };

/** The finder's quality and size, now and before the last edit. */
export function effectOfEdit(request: FinderRequest, progress = quietly) {
  const { validator, known, now, earlier } = validating(request, progress);
  const measure = ({ revision, state: { fit, curation } }: typeof now): Figures => {
    const key = JSON.stringify([
      revision.fit,
      curation.marks.pruned,
      curation.marks.trimmed,
      curation.rules,
      curation.corrections,
    ]);
    const before = known.get(key);
    if (before) return before;
    const plan = withoutCuts(planOf(fit), curation.marks);
    const trails = validator.trails(plan, curation, false, progress);
    const measured = trails.length > 0 && {
      hits: mean(trails.map(({ end }) => Number(end.hit))),
      asked: mean(trails.map(({ asked }) => asked)),
    };
    const figures = { questions: stepsIn(plan).filter(({ ask }) => ask).length, tested: trails.length, ...measured };
    known.set(key, figures);
    return figures;
  };
  return { top: validator.top, now: measure(now), before: earlier && measure(earlier) };
}

/** The stops of the pruning slider; none where too few shoppers can judge them. */
export function trimsOfFinder(request: FinderRequest, progress = quietly) {
  const { validator, now, key } = validating(request, progress);
  return cached("trims", [key, now.revision.fit, now.revision.curation], () => trims(validator, now.state, progress));
}

function trims(validator: ReturnType<typeof validatorOf>, { fit, curation }: StoredFinder, progress: Progress) {
  const plan = withoutCuts(planOf(fit), { ...curation.marks, trimmed: [] });
  const trails = validator.trails(plan, curation, true, progress);
  if (trails.length === 0) return null;
  const edited = editedSteps(plan, { ...curation, marks: { ...curation.marks, pruned: [], trimmed: [] } });
  return {
    top: validator.top,
    tested: trails.length,
    trimmed: curation.marks.trimmed,
    ...trimsOf(plan, edited, trails),
  };
}

function validating(request: FinderRequest, progress: Progress) {
  progress("Reading the project", 0);
  const { shop, key, ...states } = readFinder(request, (project, finder) => {
    const read = (revision: Revision): { revision: Revision; state: StoredFinder } => ({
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
  const typed = states.now.state.fit.questions.some(asksType);
  return {
    ...states,
    key,
    ...cached("validator", [key, typed], () => ({
      validator: validatorOf(shop, states.now.state.settings, typed, progress),
      known: new Map<string, Figures>(),
    })),
  };
}
