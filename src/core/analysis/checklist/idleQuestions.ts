import { isFilter, ticksAny } from "../../../walk/fitting.ts";
import { rank } from "../../../walk/rank.ts";
import { advance, type Position, stepOf } from "../../../walk/walk.ts";
import type { BundledFinder } from "../../publish/toBundle.ts";
import { quotedAnswer } from "../../publish/rules/placeText.ts";
import { listed } from "../../lib/text.ts";
import { type Finding, finding, titled } from "./finding.ts";
import { entriesByQuestion, type Occurrence } from "./grouped.ts";
import type { ReachedScreen, Reachable } from "./reachable.ts";

/** What a shopper sees without scrolling. */
const TOP = 4;
/** An idle question is more than a hint at a step that this share of shoppers come to. */
const BUSY = 0.2;
/** How many products may be scored in all, once for each answer given. The busiest steps are looked at first. */
const EFFORT = 20_000_000;

/** Questions whose answers all lead to the same, and answers that are never told apart. */
export function idleQuestions(finder: BundledFinder, { screens }: Reachable): Finding[] {
  const { bundle, fit } = finder;
  // The same best product, the same few beside it in any order, and the same step next.
  const outcomeOf = (position: Position) => {
    const [best, ...others] = rank(bundle, position, TOP);
    return [best, others.toSorted((a, b) => a - b), position.pending.length > 0 && stepOf(position)].join(" ");
  };

  let effort = 0;
  const judged = screens
    .filter(({ step, screen }) => screen === bundle.steps[step].screen && !isFilter(bundle, screen))
    .toSorted((a, b) => fit.steps[b.step].share - fit.steps[a.step].share)
    .filter(
      ({ position, after }) =>
        (effort += bundle.products.length * after.size * (position.turns.length + position.rules.length + 3)) < EFFORT,
    )
    .map((stop) => ({ ...stop, outcomes: new Map([...stop.after].map(([place, next]) => [place, outcomeOf(next)])) }));

  const isIdle = ({ screen, position, outcomes }: Judged) => {
    const boxes = ticksAny(bundle, screen);
    const all = [...outcomes.values(), ...(boxes ? [outcomeOf(advance(bundle, position, []))] : [])];
    return all.length > 1 && new Set(all).size === 1;
  };
  // A step that shoppers come to with different offers is idle only if it is so for them all.
  const idle = [...Map.groupBy(judged, ({ step }) => step).values()].filter((visits) => visits.every(isIdle)).flat();
  return [
    ...finding(
      idle.some(({ step }) => fit.steps[step].share >= BUSY) ? "warning" : "hint",
      titled("question hardly changes the results", "questions hardly change the results"),
      `Every answer leads to the same first ${TOP} products. Prune the step, or give its answers rules.`,
      entriesByQuestion(
        finder,
        idle.map((stop) => ({ ...stop, label: "" })),
        "question",
        (question) => `${question} gives the same products for every answer`,
      ),
    ),
    ...finding(
      "hint",
      titled("question has answers that come to the same", "questions have answers that come to the same"),
      `Wherever they are offered, they lead to the same first ${TOP} products. Merging them leaves shoppers less to read.`,
      entriesByQuestion(
        finder,
        twinsIn(
          finder,
          judged.filter((stop) => !idle.includes(stop)),
        ),
        "question",
        (question, [twins]) => `${question} does not tell ${twins} apart`,
      ),
    ),
  ];
}

type Judged = ReachedScreen & { outcomes: Map<number, string> };

/** For each pick-one question, the largest set of its answers that have the same outcome at every step. */
function twinsIn(finder: BundledFinder, judged: Judged[]): Occurrence[] {
  const picked = judged.filter(({ screen }) => finder.bundle.questions[screen.question].kind === "pick-one");
  return [...Map.groupBy(picked, ({ screen }) => screen.question).values()].flatMap((uses) => {
    const [{ step, screen, outcomes }] = uses;
    const everywhere = (place: number) =>
      uses.map((use) => use.outcomes.get(use.screen.answers.indexOf(screen.answers[place]))).join("|");
    const [twins = []] = [...Map.groupBy(outcomes.keys(), everywhere).values()].toSorted((a, b) => b.length - a.length);
    const label = listed(twins.map((place) => quotedAnswer(finder, screen, place)));
    return twins.length > 1 ? { step, screen, label } : [];
  });
}
