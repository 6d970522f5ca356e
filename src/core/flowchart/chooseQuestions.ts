import { lazily } from "../lib/memo.ts";
import { textReader } from "../questions/answerReader.ts";
import type { AdviceOption } from "../questions/library/chooseAdvice.ts";
import { FEWEST_PRODUCTS } from "../questions/library/adviceCandidates.ts";
import { depthOf, END, everyStep, leadingTo, type Plan } from "../finder/plan.ts";
import type { Progress } from "../lib/progress.ts";
import { productsIn } from "../questions/filters/assortment.ts";
import { chooseFilters } from "../questions/filters/chooseFilters.ts";
import { areLines } from "../questions/filters/productLines.ts";
import { typeQuestion } from "../questions/filters/types.ts";
import { asksType, isLearned, type Question } from "../questions/question.ts";
import { unasked } from "../questions/unasked.ts";
import type { FacetRole } from "../shop/roles.ts";
import { adviceWeights } from "./adviceWeights.ts";
import { adviceAt } from "./questionsAt.ts";
import type { StepContext } from "./stepContext.ts";
import type { TrainingContext } from "./trainingContext.ts";

const ESSENTIAL: FacetRole[] = ["size", "price", "audience"];
const ANY: FacetRole[] = [...ESSENTIAL, "brand", "colour", "other"];
/** Filters give way until there is room for this much advice. */
const ENOUGH_ADVICE = 2;

/**
 * Chooses the questions for an ungrown step. A draft asks the type, with a branch for each; then who it is for, the
 * must-haves, a specification, advice, size and budget; and last what was learned from shoppers' own answers.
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
  const mustHaves = lazily(() => mustHavesAt(context, at));
  if (ledByShoppers && !assortment.facets.some(({ role }) => role === "size")) return above(mustHaves(), learned());
  const advice = lazily(() => (ledByShoppers ? [] : bestAdvice(context, at)));
  const last = asked.at(-1);
  const isTyped = !last || !asksType(last) || (at.type !== undefined && last.answers.includes(at.type));
  const types = isTyped && asked.every(asksType) ? typeQuestion(assortment, at, settings.maxQuestions) : undefined;
  const hasTypes = types !== undefined && types.answers.length > 1;
  if (hasTypes && !(asked.length === 0 && startsWithNeeds(context, types, advice)))
    return { ...END, ask: { question: types, weights: [] } };

  const isMixed = hasTypes || (asked.some(asksType) && !(isTyped && at.type));
  const filters = filterChooser(context, at, isMixed ? undefined : ((at.type ?? types?.answers.at(0))?.label ?? ""));
  if (ledByShoppers) return above([...mustHaves(), ...filters(1, ["size"])], learned());

  // The first question of the type is free: a shopper has answered it before coming.
  const room = settings.maxQuestions - asked.length + Number(asked.some(asksType)) - mustHaves().length;
  const run = sharedOut(room, advice(), filters);
  const below = learned(settings.maxQuestions - mustHaves().length - run.advice.length);
  // Learned questions take the room of all filters but the size and the budget.
  const isCrowded =
    depthOf(below) > 0 &&
    asked.length + run.advice.length + run.filters.length + depthOf(below) > settings.maxQuestions;
  const spare = settings.maxQuestions - asked.length - run.advice.length - depthOf(below);
  const chosen = !isCrowded ? run.filters : spare > 2 ? filters(spare, ANY) : filters(2, ["size", "price"]);
  const inRoles = (...roles: FacetRole[]) => chosen.filter(({ filter }) => roles.some((role) => role === filter?.role));
  return above(
    [
      ...inRoles("audience"),
      ...mustHaves(),
      ...inRoles("other"),
      ...run.advice.map(({ question }) => question),
      ...inRoles("brand", "colour", "size", "price"),
    ],
    below,
    adviceWeights(run.advice),
  );
}

type FilterChooser = (room: number, roles: FacetRole[]) => Question[];

/** Without a `type`, the products are of many. Sizes then mean nothing, so it asks who it is for or else the budget. */
function filterChooser(
  { assortment }: TrainingContext,
  { asked, offers }: StepContext,
  type: string | undefined,
): FilterChooser {
  const choose: FilterChooser = (room, roles) =>
    chooseFilters(assortment, offers, type ?? "", Math.max(0, room), roles).filter((question) =>
      unasked(question, asked),
    );
  if (type !== undefined) return choose;
  return (room, roles) =>
    choose(
      2,
      roles.filter((role) => role === "audience" || role === "price"),
    ).slice(0, Number(room > 0));
}

/** Shares the screens out between advice, which comes best first, and filters. */
function sharedOut(room: number, wanted: AdviceOption[], choose: FilterChooser) {
  const left = room - Math.min(ENOUGH_ADVICE, wanted.length);
  const essential = choose(left, ESSENTIAL);
  // A specification, such as a motor's power, is worth more than the last piece of advice, unless that asks the same.
  const repeats = ({ filter, answers }: Question) =>
    filter?.role === "other" &&
    wanted.some(({ question }) => answers.filter(({ label }) => textReader(question)(label)?.length).length > 1);
  const most = wanted.length < ENOUGH_ADVICE ? left : Math.min(left, essential.length + 1);
  const filters = choose(most, wanted.length === 0 ? ANY : [...ESSENTIAL, "other"]).filter(
    (filter) => !repeats(filter),
  );
  const advice = wanted.slice(0, Math.max(0, room - filters.length)).toSorted((a, b) => a.place - b.place);
  return { filters, advice };
}

/** Shoppers come to some kinds of shop with a need, and do not know which type of product meets it. Nor do they know a shop's lines. */
function startsWithNeeds(context: TrainingContext, types: Question, advice: () => AdviceOption[]): boolean {
  const isEnough = (options: AdviceOption[]) => options.length >= ENOUGH_ADVICE;
  const ids = new Set(context.advice?.().flatMap(({ question, needsFirst }) => (needsFirst ? question.id : [])));
  if (ids.size > 0 && isEnough(advice().filter(({ question }) => ids.has(question.id)))) return true;
  return context.advice !== undefined && areLines(context.assortment, types) && isEnough(advice());
}

function above(questions: Question[], below: Plan, weights?: Map<Question, number[]>): Plan {
  return questions.reduceRight(
    (plan, question) => ({
      ...leadingTo(question, plan),
      ask: { question, weights: weights?.get(question) ?? [] },
    }),
    below,
  );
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
