import { FEWEST_PRODUCTS } from "../questions/library/adviceCandidates.ts";
import { depthOf, END, everyStep, leadingTo, type Plan } from "../finder/plan.ts";
import type { Progress } from "../lib/progress.ts";
import { productsIn } from "../questions/filters/assortment.ts";
import { chooseFilters } from "../questions/filters/chooseFilters.ts";
import { typeQuestion } from "../questions/filters/types.ts";
import { asksType, isLearned, type Question } from "../questions/question.ts";
import { unasked } from "../questions/unasked.ts";
import type { FacetRole } from "../shop/roles.ts";
import { adviceAt } from "./questionsAt.ts";
import type { StepContext } from "./stepContext.ts";
import type { TrainingContext } from "./trainingContext.ts";

const ESSENTIAL: FacetRole[] = ["size", "price"];
const ANY: FacetRole[] = [...ESSENTIAL, "audience", "brand", "colour", "other"];
/** Filters give way until there is room for this much advice, and with it no brand or colour is asked. */
const ENOUGH_ADVICE = 2;

/**
 * Chooses the questions for an ungrown step. A draft asks the type, with a branch for each; then who it is for, the
 * must-haves, advice, size and budget; and last what was learned from shoppers' own answers.
 */
export function chooseQuestions(
  context: TrainingContext,
  at: StepContext,
  depth: Plan["ungrown"],
  progress: Progress,
): Plan {
  const { assortment, settings, method } = context;
  const { asked, offers } = at;
  const learned = (room = settings.maxQuestions) => learnedAt(context, at, depth, room, progress);
  if (!method.drafts || settings.maxQuestions === 0 || offers.length === 0) return learned();
  if (depth === "one") {
    const step = learned();
    const next = step.ask ? undefined : adviceAt(context, at).find(({ supported }) => supported);
    return next ? leadingTo(next.question, END) : step;
  }
  if (depth === "learned" || asked.some(isLearned)) return learned();

  // Where shoppers' own answers surely lead, advice and filters would only repeat them.
  const ledByShoppers = context.learnedForAll().sure;
  const sized = assortment.facets.some(({ role }) => role === "size");
  if (ledByShoppers && !sized) return above(mustHavesAt(context, at), learned());
  const last = asked.at(-1);
  const isTyped = !last || !asksType(last) || (at.type !== undefined && last.answers.includes(at.type));
  const types = isTyped && asked.every(asksType) ? typeQuestion(assortment, at, settings.maxQuestions) : undefined;
  if (types && types.answers.length > 1) return { ...END, ask: { question: types, weights: [] } };

  const label = at.type?.label ?? types?.answers.at(0)?.label ?? "";
  const isMixed = asked.some(asksType) && !(isTyped && at.type);
  const filters = (room: number, roles: FacetRole[]) => {
    // Sizes mean nothing across types, so a shopper who is not sure of the type is asked who it is for, or the budget.
    const allowed = isMixed ? roles.filter((role) => role === "audience" || role === "price") : roles;
    const found = chooseFilters(
      assortment,
      offers,
      label,
      isMixed && room > 0 ? allowed.length : Math.max(0, room),
      allowed,
    );
    return found.filter((question) => unasked(question, asked)).slice(0, isMixed ? 1 : undefined);
  };
  const mustHaves = mustHavesAt(context, at);
  if (ledByShoppers) return above([...mustHaves, ...filters(1, ["size"])], learned());

  // The first question of the type is free: a shopper has answered it before coming.
  const room = settings.maxQuestions - asked.length + Number(asked.some(asksType)) - mustHaves.length;
  const wanted = bestAdvice(context, at);
  let needed = filters(room - Math.min(ENOUGH_ADVICE, wanted.length), [...ESSENTIAL, "audience"]);
  // A specification, such as a motor's power, is worth more than the last piece of advice.
  if (wanted.length >= ENOUGH_ADVICE && room - needed.length > ENOUGH_ADVICE)
    needed = filters(needed.length + 1, [...ESSENTIAL, "audience", "other"]);
  const advice = wanted.slice(0, Math.max(0, room - needed.length)).toSorted((a, b) => a.place - b.place);
  const below = learned(settings.maxQuestions - advice.length - mustHaves.length);
  const left = settings.maxQuestions - asked.length - mustHaves.length - advice.length - depthOf(below);
  let chosen = needed;
  if (advice.length < ENOUGH_ADVICE && left > needed.length) chosen = filters(left, ANY);
  else if (depthOf(below) > 0 && left < needed.length) chosen = filters(ESSENTIAL.length, ESSENTIAL);
  const audience = chosen.filter(({ filter }) => filter?.role === "audience");
  return above(
    [
      ...audience,
      ...mustHaves,
      ...advice.map(({ question }) => question),
      ...chosen.filter((question) => !audience.includes(question)),
    ],
    below,
  );
}

function above(questions: Question[], below: Plan): Plan {
  return questions.reduceRight((plan, question) => leadingTo(question, plan), below);
}

/** One screen of them is as much as a shopper will go through. */
function mustHavesAt(context: TrainingContext, at: StepContext): Question[] {
  if (at.asked.some(({ advice }) => advice?.must)) return [];
  return adviceAt(context, at, (question) => Boolean(question.advice?.must))
    .filter(({ supported }) => supported)
    .slice(0, 1)
    .map(({ question }) => question);
}

/** Each question should halve the choice at least, so a few products get few. */
function bestAdvice(context: TrainingContext, at: StepContext) {
  const products = productsIn(context.assortment, at.offers).length;
  const most = products < FEWEST_PRODUCTS ? 0 : Math.floor(Math.log2(products));
  return adviceAt(context, at, (question) => !question.advice?.must)
    .filter(({ supported }) => supported)
    .slice(0, most);
}

function learnedAt(
  context: TrainingContext,
  { asked, products, share, segment }: StepContext,
  depth: Plan["ungrown"],
  room: number,
  progress: Progress,
): Plan {
  const learned = asked.filter(isLearned);
  const levels = depth === "one" ? 1 : room - asked.filter(({ filter, source }) => !filter && source !== "own").length;
  if (levels === context.settings.maxQuestions && depth !== "one" && products === "all")
    return everyStep(context.learnedForAll(), (step) => ({ ...step, share: step.share * share }));
  return segment().grow(learned, levels, share, progress);
}
