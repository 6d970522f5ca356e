import type { Reply } from "../../walk/walk.ts";
import { demandFor, productsIn, splitter } from "../filters/shelf.ts";
import type { Answered, Crowd } from "../finder/method.ts";
import { indexOfMax, range } from "../numbers.ts";
import { type Answer, asksType, type Question } from "../questions/question.ts";
import { lazily } from "../remembering.ts";
import { type Asking, type Branch, exitsOf, LAST_EXIT, type Plan, stepsIn, unsureGoesOn } from "./plan.ts";
import type { Workbench } from "./workbench.ts";

/** How things stand when shoppers come to a step. */
export type Standing = {
  asked: Question[];
  /** The offers that can get here, and those that fit the commonest answers on the way. */
  offers: number[];
  typical: number[];
  share: number;
  /** The type of product that they have chosen, if just one. */
  type?: Answer;
  /** The products whose shoppers these are. */
  products: number[] | "all";
  crowd: () => Crowd;
  /** Puts the questions so far to other shoppers. */
  replay: (crowd: Crowd) => Crowd;
};

export function atStart({ shelf, method }: Workbench): Standing {
  const offers = range(shelf.offers.length);
  return {
    asked: [],
    offers,
    typical: offers,
    share: 1,
    products: "all",
    crowd: () => method.crowd("all"),
    replay: (crowd) => crowd,
  };
}

/** A step's question as its shoppers answer it: the weights that suit them, and where each branch leaves them. */
export function putAt(bench: Workbench, from: Standing, step: Plan, asking: Asking) {
  const { question } = asking;
  const answered = lazily(() => from.crowd().put(asking));
  const split = question.filter && lazily(() => [from.offers, from.typical].map(splitter(bench.shelf, question)));
  return {
    weights: () => (split ? [] : answered().weights),
    onward({ exits }: Branch): { standing: Standing; reply: Reply } {
      const places = exits.map((exit) => exitsOf(question).indexOf(exit));
      const here = { ...from, asked: [...from.asked, question] };
      return split ? filtered(bench, here, question, places, split()) : divided(here, step, asking, places, answered());
    },
  };
}

/** Where the shoppers at the step with this id stand. */
export function standingAt(bench: Workbench, plan: Plan, id: string, from = atStart(bench)): Standing {
  const branch = plan.branches.find((each) => stepsIn(each.plan).some((step) => step.id === id));
  if (!branch || !plan.ask) return from;
  const { standing } = putAt(bench, from, plan, plan.ask).onward(branch);
  return standingAt(bench, branch.plan, id, { ...standing, share: branch.plan.share });
}

/** A filter's answer can be read off the purchase, so a branch's shoppers are those who liked what it leaves. */
function filtered(
  { shelf, method }: Workbench,
  from: Standing,
  question: Question,
  places: number[],
  [parts, typicalParts]: number[][][],
) {
  const answers = places.filter((place) => place < parts.length);
  const commonest = answers.at(indexOfMax(answers.map((answer) => demandFor(shelf, typicalParts[answer]))));
  const typical = commonest !== undefined && typicalParts[commonest].length > 0;
  const reply = typical ? [commonest] : null;
  const here = { ...from, typical: typical ? typicalParts[commonest] : from.typical };
  if (answers.length === 0) return { reply, standing: { ...here, share: 0 } };
  if (answers.length === parts.length) return { reply, standing: here };

  const fitting = [...new Set(answers.flatMap((answer) => parts[answer]))].toSorted((a, b) => a - b);
  const share = from.share * (demandFor(shelf, fitting) / demandFor(shelf, from.offers) || 0);
  if (places.includes(exitsOf(question).indexOf(LAST_EXIT))) return { reply, standing: { ...here, share } };
  const products = productsIn(shelf, fitting);
  const type = asksType(question) && answers.length === 1 ? question.answers[answers[0]] : from.type;
  const crowd = lazily(() => from.replay(method.crowd(products)));
  return { reply, standing: { ...here, offers: fitting, share, type, products, crowd } };
}

function divided(from: Standing, step: Plan, asking: Asking, places: number[], answered: Answered) {
  const { question } = asking;
  const exits = range(exitsOf(question).length);
  const own = question.source === "own";
  const withUnsure = step.branches.length === 1 && unsureGoesOn(step);
  const { crowd, size, reply } = answered.onward(places, withUnsure);
  const all = own ? answered.onward(exits, withUnsure).size : from.crowd().size;
  return {
    reply: reply ?? places.filter((place) => place < question.answers.length).slice(0, 1),
    standing: {
      ...from,
      share: from.share * (all > 0 ? size / all : places.length / exits.length),
      crowd: () => crowd,
      replay: (other: Crowd) => from.replay(other).put(asking).onward(places, withUnsure).crowd,
    },
  };
}
