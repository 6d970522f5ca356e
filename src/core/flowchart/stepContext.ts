import type { Reply } from "../../walk/walk.ts";
import { typeFacetOf } from "../shop/facets.ts";
import { typesAmong } from "../questions/filters/types.ts";
import { demandFor, productsIn, splitter } from "../questions/filters/assortment.ts";
import type { Split, Segment } from "../ranking/method.ts";
import { indexOfMax, range } from "../lib/numbers.ts";
import { type Answer, asksType, isLearned, type Question } from "../questions/question.ts";
import { lazily } from "../lib/memo.ts";
import { type PlanScreen, type Branch, exitsOf, LAST_EXIT, type Plan, stepsIn, unsureGoesOn } from "../finder/plan.ts";
import type { TrainingContext } from "./trainingContext.ts";

/** What is known of the shoppers and offers that reach a step. */
export type StepContext = {
  asked: Question[];
  /** The offers that can get here, and those that fit the commonest answers on the way. */
  offers: number[];
  typical: number[];
  share: number;
  /** The type of product that they have chosen, if just one. */
  type?: Answer;
  /** The products whose shoppers these are. */
  products: number[] | "all";
  segment: () => Segment;
  /** Puts the questions so far to other shoppers. */
  replay: (segment: Segment) => Segment;
};

export function atStart({ assortment, method }: TrainingContext): StepContext {
  const offers = range(assortment.offers.length);
  return {
    asked: [],
    offers,
    typical: offers,
    share: 1,
    products: "all",
    segment: () => method.segment("all"),
    replay: (segment) => segment,
  };
}

/** The type that was chosen, or the only one that gets here, as in a finder for one part of the catalog. */
export function typeLabelAt({ assortment }: TrainingContext, { type, offers }: StepContext): string {
  const facet = typeFacetOf(assortment.facets);
  const types = type ? [type] : facet ? typesAmong(assortment, facet, offers) : [];
  return types.length === 1 ? types[0].label : "";
}

/** A step's question as its shoppers answer it: the weights that suit them, and where each branch leaves them. */
export function splitAt(context: TrainingContext, from: StepContext, step: Plan, screen: PlanScreen) {
  const { question } = screen;
  const answered = lazily(() => from.segment().split(screen));
  const split =
    question.filter && lazily(() => [from.offers, from.typical].map(splitter(context.assortment, question)));
  return {
    weights: () => (split ? [] : answered().weights),
    child({ exits }: Branch): { at: StepContext; reply: Reply } {
      const places = exits.map((exit) => exitsOf(question).indexOf(exit));
      const here = { ...from, asked: [...from.asked, question] };
      return split
        ? filtered(context, here, question, places, split())
        : divided(here, step, screen, places, answered());
    },
  };
}

/** The context of the step with this id. */
export function stepContextAt(context: TrainingContext, plan: Plan, id: string, from = atStart(context)): StepContext {
  const branch = plan.branches.find((each) => stepsIn(each.plan).some((step) => step.id === id));
  if (!branch || !plan.ask) return from;
  const { at } = splitAt(context, from, plan, plan.ask).child(branch);
  return stepContextAt(context, branch.plan, id, { ...at, share: branch.plan.share });
}

/** A filter's answer can be read off the purchase, so a branch's shoppers are those who liked what it leaves. */
function filtered(
  { assortment, method }: TrainingContext,
  from: StepContext,
  question: Question,
  places: number[],
  [parts, typicalParts]: number[][][],
) {
  const answers = places.filter((place) => place < parts.length);
  const commonest = answers.at(indexOfMax(answers.map((answer) => demandFor(assortment, typicalParts[answer]))));
  const typical = commonest !== undefined && typicalParts[commonest].length > 0;
  const reply = typical ? [commonest] : null;
  const here = { ...from, typical: typical ? typicalParts[commonest] : from.typical };
  if (answers.length === 0) return { reply, at: { ...here, share: 0 } };
  if (answers.length === parts.length) return { reply, at: here };

  const fitting = [...new Set(answers.flatMap((answer) => parts[answer]))].toSorted((a, b) => a - b);
  const share = from.share * (demandFor(assortment, fitting) / demandFor(assortment, from.offers) || 0);
  if (places.includes(exitsOf(question).indexOf(LAST_EXIT))) return { reply, at: { ...here, share } };
  const products = productsIn(assortment, fitting);
  const type = asksType(question) && answers.length === 1 ? question.answers[answers[0]] : from.type;
  const segment = lazily(() => from.replay(method.segment(products)));
  return { reply, at: { ...here, offers: fitting, share, type, products, segment } };
}

function divided(from: StepContext, step: Plan, screen: PlanScreen, places: number[], answered: Split) {
  const { question } = screen;
  const exits = range(exitsOf(question).length);
  const own = !isLearned(question);
  const withUnsure = step.branches.length === 1 && unsureGoesOn(step);
  const { segment, size, reply } = answered.child(places, withUnsure);
  const all = own ? answered.child(exits, withUnsure).size : from.segment().size;
  return {
    reply: reply ?? places.filter((place) => place < question.answers.length).slice(0, 1),
    at: {
      ...from,
      share: from.share * (all > 0 ? size / all : places.length / exits.length),
      segment: () => segment,
      replay: (other: Segment) => from.replay(other).split(screen).child(places, withUnsure).segment,
    },
  };
}
