import { FULL_WEIGHT, SCORE_PER_NAT } from "../../../walk/bundle.ts";
import type { Split, Segment, Method, TrainingData } from "../method.ts";
import { indexOfMax } from "../../lib/numbers.ts";
import { type Progress, stage } from "../../lib/progress.ts";
import { isLearned, type Question } from "../../questions/question.ts";
import { unasked } from "../../questions/unasked.ts";
import { lazily } from "../../lib/memo.ts";
import type { PlanScreen } from "../../finder/plan.ts";
import { branchesOf } from "./branches.ts";
import { ask, type Cohort, commonestReply, massOf, startingCohorts, shoppersIn } from "./cohorts.ts";
import { type EvidenceTable, evidenceTable } from "./evidenceTable.ts";
import { grow, measures } from "./grow.ts";
import { independencePValue } from "./independence.ts";
import { planScreenOf, type ScoredScreen, scoredScreens } from "./screens.ts";
import { standingOf } from "./standing.ts";
import type { ValidationSet } from "./validationSet.ts";

/** In nats: a weight moves only where the shoppers at a step clearly prefer another. */
const CLEAR_GAIN = 2;
/**
 * An answer that a shopper picks means more than a word in a review, from which the evidence comes. At full weight,
 * best-sellers that match nothing stay on top; weights tuned on reviews ranked worse still.
 */
const ADVICE_WEIGHT = 1.5 * FULL_WEIGHT;
/** Answers that mean nothing pass for informative in at most this share of shops. */
const SIGNIFICANCE = 0.05;
/** In nats: a held-out gain so large that the test, which is slow in a large shop, can be spared. */
const BEYOND_LUCK = 20;

/** The `evidence` method; docs/contributing/ranking.md explains it. */
export function evidenceMethod(training: TrainingData): Method {
  const table = evidenceTable(training);
  const { chances } = table;
  const standing = standingOf(training.shop, chances);
  const whole = lazily(() => table.validationAmong(() => true));
  const isInformative = lazily(() => answersInform(table, whole()));
  const among = (validation: ValidationSet) => segmentOf(table, isInformative, validation, startingCohorts(validation));
  const everyone = lazily(() => among(whole()));
  return {
    belief: Array.from(
      chances,
      (chance, product) => Math.round(SCORE_PER_NAT * (Math.log(chance * chances.length) + standing[product])) || 0,
    ),
    chances,
    drafts: true,
    withEvidence: (question) => table.weighed(question),
    segment(products) {
      if (products === "all") return everyone();
      const wanted = new Set(products);
      return among(table.validationAmong((product) => wanted.has(product)));
    },
  };
}

/** The needs that were mined from reviews are on many subjects, so they are only suggested. */
function askableOf({ questions, variables }: EvidenceTable) {
  return variables.filter(({ question }) => questions[question].source !== "reviews");
}

/**
 * Whether shoppers' answers tell anything about what they like. It is asked once of the whole shop, since among many
 * questions, types and steps one would look helpful by luck.
 */
function answersInform(table: EvidenceTable, whole: ValidationSet): boolean {
  const askable = askableOf(table);
  const variables = askable.map((variable) => whole.variableFor(table.weigh(variable)));
  return (
    measures(whole, startingCohorts(whole), variables).some(({ gains }) => Math.max(...gains) > BEYOND_LUCK) ||
    independencePValue(whole, table.features, askable) <= SIGNIFICANCE
  );
}

function segmentOf(
  table: EvidenceTable,
  isInformative: () => boolean,
  validation: ValidationSet,
  cohorts: Cohort[],
): Segment {
  const { questions } = table;
  const size = shoppersIn(cohorts).length;
  const variables = size > 0 && validation.products > 1 ? table.variables : [];
  const askable = variables.length > 0 ? askableOf(table) : [];
  const isHelpful = ({ helpful, variables: [{ question }] }: ScoredScreen) =>
    helpful && (questions[question].source === "reviews" || isInformative());
  const openAfter = (asked: Question[], among = askable) => {
    const open = questions.map((question) => unasked(question, asked)?.answers ?? []);
    const isNew = (question: number) => among !== askable || open[question] === questions[question].answers;
    return among
      .filter(({ question, box = 0 }) => isNew(question) && open[question].includes(questions[question].answers[box]))
      .map((variable) => validation.variableFor(table.weigh(variable)));
  };
  const weighAll = (progress: Progress) =>
    askable.forEach((variable, index) => {
      progress("Weighing the answers", index / askable.length);
      table.weigh(variable);
    });

  const splitOn = ({ question, weights: before }: PlanScreen): Split => {
    const screen = table.screenFor(question).map(validation.variableFor);
    const weights = question.advice
      ? screen.map((_, place) => before[place] || ADVICE_WEIGHT)
      : measures(validation, cohorts, screen).map(({ gains }, place) => {
          const [best, was] = [indexOfMax(gains), before[place] || FULL_WEIGHT];
          return gains[best] - gains[was - 1] > CLEAR_GAIN ? best + 1 : was;
        });
    const parted = lazily(() => ask(validation, cohorts, { variables: screen, weights }));
    return {
      weights: question.answers.map((_, place) => weights[place] ?? weights[0]),
      branches: (share) => branchesOf(validation, parted().byExit, question.type === "number", share / size || 0),
      child(exits, withUnsure) {
        const { byExit, unsure } = parted();
        const arriving = exits.flatMap((exit) => byExit[exit]);
        const going = withUnsure ? [...arriving, ...unsure] : arriving;
        // Few past shoppers, or none, have met advice or the merchandiser's own question, so all of them stand behind each of its branches.
        const segment = segmentOf(table, isInformative, validation, isLearned(question) ? going : cohorts);
        return { segment, size: shoppersIn(going).length, reply: commonestReply(screen, shoppersIn(arriving)) };
      },
    };
  };

  return {
    size,
    ranking: () => ({ scores: undefined, weights: undefined }),
    split: splitOn,
    answerGains(question) {
      const boxes = size > 0 ? table.variablesFor(question).map(validation.variableFor) : [];
      return {
        gains: measures(validation, cohorts, boxes).map(({ gains }) => Math.max(...gains)),
        mass: massOf(cohorts),
      };
    },
    options: (asked) =>
      scoredScreens(measures(validation, cohorts, openAfter(asked, variables)), asked.length === 0).map((screen) => ({
        ...planScreenOf(screen, questions),
        help: Math.expm1(screen.gain),
        helpful: isHelpful(screen),
      })),
    grow(asked, levels, share, progress) {
      if (levels > 0) weighAll(stage(progress, 0, 0.7));
      return grow(
        validation,
        { questions, openAfter, isHelpful },
        { cohorts, asked, share },
        levels,
        stage(progress, 0.7, 1),
      );
    },
  };
}
