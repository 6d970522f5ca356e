import { FULL_WEIGHT, SCORE_PER_NAT } from "../../walk/bundle.ts";
import type { Lesson } from "../finder/fit.ts";
import type { Answered, Crowd, Method } from "../finder/method.ts";
import { indexOfMax } from "../numbers.ts";
import { type Progress, stage } from "../progress.ts";
import type { Question } from "../questions/question.ts";
import { stillOpen } from "../questions/unasked.ts";
import { lazily } from "../remembering.ts";
import type { Asking } from "../shape/plan.ts";
import { branchesOf } from "./branches.ts";
import { ask, type Cohort, commonestReply, startingCohorts, visitorsIn } from "./cohorts.ts";
import { type EvidenceTable, evidenceTable } from "./evidenceTable.ts";
import { grow, measures } from "./grow.ts";
import { askingOf, triedScreens } from "./screens.ts";
import type { Trial } from "./trial.ts";

/** In nats: a weight moves only where the shoppers at a step clearly prefer another. */
const CLEAR_GAIN = 2;

/** The `evidence` method; docs/ranking.md explains it. */
export function evidenceMethod(lesson: Lesson): Method {
  const table = evidenceTable(lesson);
  const { chances } = table;
  const among = (wanted: (product: number) => boolean) => {
    const trial = table.trialAmong(wanted);
    return crowdOf(table, trial, startingCohorts(trial));
  };
  const everyone = lazily(() => among(() => true));
  return {
    belief: Array.from(chances, (chance) => Math.round(SCORE_PER_NAT * Math.log(chance * chances.length)) || 0),
    chances,
    growsFilters: true,
    weighed: (question) => table.weighed(question),
    crowd(products) {
      if (products === "all") return everyone();
      const wanted = new Set(products);
      return among((product) => wanted.has(product));
    },
  };
}

function crowdOf(table: EvidenceTable, trial: Trial, cohorts: Cohort[]): Crowd {
  const { questions } = table;
  const size = visitorsIn(cohorts).length;
  const probes = size > 0 && trial.products > 1 ? table.probes : [];
  const openAfter = (asked: Question[]) => {
    const open = questions.map((question) => stillOpen(question, asked)?.answers ?? []);
    return probes
      .filter(({ question, box = 0 }) => open[question].includes(questions[question].answers[box]))
      .map((probe) => trial.enter(table.weigh(probe)));
  };
  const weighAll = (progress: Progress) =>
    probes.forEach((probe, index) => {
      progress("Weighing the answers", index / probes.length);
      table.weigh(probe);
    });

  const put = ({ question, weights: before }: Asking): Answered => {
    const tried = table.probesFor(question).map(trial.enter);
    const weights = measures(trial, cohorts, tried).map(({ gains }, place) => {
      const [best, was] = [indexOfMax(gains), before[place] || FULL_WEIGHT];
      return gains[best] - gains[was - 1] > CLEAR_GAIN ? best + 1 : was;
    });
    const parted = lazily(() => ask(trial, cohorts, { probes: tried, weights }));
    return {
      weights: question.answers.map((_, place) => weights[place] ?? weights[0]),
      branches: (share) => branchesOf(trial, parted().byExit, question.type === "number", share / size || 0),
      onward(exits, withUnsure) {
        const { byExit, unsure } = parted();
        const arriving = exits.flatMap((exit) => byExit[exit]);
        const going = withUnsure ? [...arriving, ...unsure] : arriving;
        // Few past shoppers, or none, have met a question of her own, so all of them stand behind each of its branches.
        const crowd = crowdOf(table, trial, question.source === "own" ? cohorts : going);
        return { crowd, size: visitorsIn(going).length, reply: commonestReply(tried, visitorsIn(arriving)) };
      },
    };
  };

  return {
    size,
    ranking: () => ({ scores: undefined, weights: undefined }),
    put,
    options: (asked) =>
      triedScreens(measures(trial, cohorts, openAfter(asked)), asked.length === 0).map((tried) => ({
        ...askingOf(tried, questions),
        help: Math.expm1(tried.gain),
        helpful: tried.helpful,
      })),
    grow(asked, levels, share, progress) {
      if (levels > 0) weighAll(stage(progress, 0, 0.7));
      return grow(trial, { questions, openAfter }, { cohorts, asked, share }, levels, stage(progress, 0.7, 1));
    },
  };
}
