import { chooseFilters } from "../questions/filters/chooseFilters.ts";
import { typeQuestion } from "../questions/filters/types.ts";
import type { FacetRole } from "../shop/roles.ts";
import type { Progress } from "../lib/progress.ts";
import { asksType, isLearned, type Question } from "../questions/question.ts";
import { depthOf, END, everyStep, leadingTo, type Plan, stepsIn } from "../finder/plan.ts";
import type { StepContext } from "./stepContext.ts";
import type { TrainingContext } from "./trainingContext.ts";

const ESSENTIAL: FacetRole[] = ["size", "price"];
const ANY: FacetRole[] = [...ESSENTIAL, "audience", "brand", "colour", "other"];

/**
 * Chooses the questions for an ungrown step. Those about the product itself come above the learned ones: first its type, with a
 * branch for each, then filters in the room that the learned ones leave. Size and budget are asked even where there is
 * no room. Where shoppers' own answers surely lead, a filter would only repeat them, so just the size is asked.
 */
export function chooseQuestions(
  context: TrainingContext,
  at: StepContext,
  depth: Plan["ungrown"],
  progress: Progress,
): Plan {
  const { assortment, settings, method } = context;
  const { asked, offers, type } = at;
  const learned = learnedAt(context, at, depth, progress);
  const last = asked.at(-1);
  if (
    depth === "one" ||
    !method.growsFilters ||
    settings.maxQuestions === 0 ||
    offers.length === 0 ||
    (last && !asksType(last))
  )
    return learned();

  const whole = context.learnedForAll();
  const ledByShoppers = whole.sure && stepsIn(whole).some(({ ask }) => ask?.question.source === "shoppers");
  if (ledByShoppers && !assortment.facets.some(({ role }) => role === "size")) return learned();
  const choose = (room: number, roles: FacetRole[], label = "") =>
    chooseFilters(assortment, offers, label, room, roles);
  const above = (filters: Question[], below: Plan) =>
    filters.reduceRight((plan, filter) => leadingTo(filter, plan), below);

  // Sizes mean nothing across types, so a shopper who is not sure of the type is asked only for the budget.
  if (last && (!type || !last.answers.includes(type)))
    return above(ledByShoppers || asked.length >= settings.maxQuestions ? [] : choose(1, ["price"]), learned());

  const types = typeQuestion(assortment, at, settings.maxQuestions);
  if (types && types.answers.length > 1) return { ...END, ask: { question: types, weights: [] } };
  const label = type?.label ?? types?.answers.at(0)?.label;
  const below = learned();
  if (ledByShoppers) return above(choose(1, ["size"], label), below);
  const room = Math.max(0, settings.maxQuestions - asked.length - depthOf(below));
  const crowded = room <= ESSENTIAL.length && depthOf(below) > 0;
  return above(crowded ? choose(ESSENTIAL.length, ESSENTIAL, label) : choose(room, ANY, label), below);
}

function learnedAt(
  context: TrainingContext,
  { asked, products, share, segment }: StepContext,
  depth: Plan["ungrown"],
  progress: Progress,
) {
  const learned = asked.filter(isLearned);
  return (): Plan => {
    if (depth === "whole" && learned.length === 0 && products === "all")
      return everyStep(context.learnedForAll(), (step) => ({ ...step, share: step.share * share }));
    return segment().grow(
      learned,
      depth === "one" ? 1 : context.settings.maxQuestions - learned.length,
      share,
      progress,
    );
  };
}
