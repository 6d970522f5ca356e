import type { Bundle } from "../../walk/bundle.ts";
import { correctionOf } from "../finder/corrections.ts";
import { languagesOf } from "../finder/languages.ts";
import { exitsOf, LAST_EXIT, planOf } from "../finder/plan.ts";
import { labelIn } from "../flowchart/answerEdits.ts";
import { questionOrder } from "../flowchart/questionOrder.ts";
import { typeKey, typesByStep } from "../flowchart/typeBranches.ts";
import { firstOfEach } from "../lib/firstOfEach.ts";
import { lazily } from "../lib/memo.ts";
import { mergedOrder } from "../lib/mergedOrder.ts";
import { range } from "../lib/numbers.ts";
import { isYes, STRENGTH } from "../questions/matching/matches.ts";
import { asksType, idsOf, OTHER } from "../questions/question.ts";
import { productFields } from "../shop/fields.ts";
import { MATCH } from "./matchCodes.ts";
import { currentMatches } from "./matches.ts";
import { exitLabels } from "./outline.ts";
import { clauseOf } from "./rules/sentence.ts";
import type { BundledFinder } from "./toBundle.ts";
import { finderTexts } from "./wording/finderTexts.ts";

export type QuestionList = ReturnType<typeof questionListOf>;
export type ListedQuestion = QuestionList["questions"][number];
export type ListedAnswer = ListedQuestion["answers"][number];

/** A finder's questions, each once. An answer's `matches` has a letter of `MATCH` for each of `products`. */
export function questionListOf(finder: BundledFinder) {
  const { fit, bundle, curation } = finder;
  const plan = planOf(fit);
  const typesAt = typesByStep(plan, new Set());
  const book = finderTexts(finder);
  const fields = lazily(() => productFields(finder.storefront));
  const codesOf = matchCoder(finder);
  const uses = Map.groupBy(
    fit.steps
      .flatMap(({ screen, ...step }, index) => (screen ? { ...step, screen, index } : []))
      .toSorted((a, b) => b.share - a.share),
    ({ screen }) => fit.questions[screen.question].id,
  );

  const questions = questionOrder(plan, curation.questionOrder).flatMap((id) => {
    const own = uses.get(id) ?? [];
    const { source, kind, advice, filter, scale, whether } = fit.questions[own[0].screen.question];
    const lines = book.questions.get(own[0].screen.question);
    const offered = own.map(({ screen, index }) =>
      screen.answers.flatMap((number) => {
        const line = book.questions.get(screen.question)?.answers.find(([other]) => other === number)?.[1];
        const answer = fit.questions[screen.question].answers[number];
        return line ? { answer, line, question: screen.question, number, step: index } : [];
      }),
    );
    const ids = offered.map((answers) => answers.map(({ answer }) => answer.id));
    const byAnswer = Map.groupBy(offered.flat(), ({ answer }) => answer.id);
    const answers = mergedOrder(ids).map((answerId) => {
      const places = byAnswer.get(answerId) ?? [];
      const [{ answer, line, question, number, step }] = places;
      const { phrases = [], against = [], ignore = [], suggested = [] } = answer;
      const steps = places.map((place) => place.step);
      return {
        id: answerId,
        line,
        step: fit.steps[step].id,
        words: advice && { phrases, against, ignore, suggested },
        conditions: (correctionOf(curation.corrections, id, answerId)?.conditions ?? []).map((each) => ({
          ...each,
          text: clauseOf(each.condition, fields()).join() || "you have named the product",
        })),
        matches: advice && codesOf(question, number, steps),
      };
    });
    if (!lines) return [];
    return {
      id,
      source,
      kind,
      must: advice && Boolean(advice.must),
      role: filter?.role,
      /** For a question that narrows a group of types, that group. */
      group: filter?.role === "type" ? groupAbove(finder, own[0].index) : undefined,
      ranges: scale !== undefined,
      /** Its answers can be reworded, but not moved or taken away. */
      fixed: scale !== undefined || whether !== undefined,
      branches: own.some(({ next }) => new Set(next).size > 1),
      text: lines.text,
      help: lines.help,
      types: [...new Set(own.flatMap((step) => typesAt.get(step.id) ?? []))],
      uses: own.map((step, place) => ({ step: step.id, types: typesAt.get(step.id) ?? [], answers: ids[place] })),
      answers,
      offAnswers: (curation.offAnswers ?? [])
        .filter((off) => off.question === id && !byAnswer.has(off.answer.id))
        .map(({ answer }) => ({ id: answer.id, label: labelIn(curation, id)(answer) })),
    };
  });

  const known = new Set(fit.productIds).difference(new Set(curation.newProducts));
  return {
    languages: languagesOf(finder),
    types: typesOf(finder, new Set(typesAt.get(plan.id))),
    questions,
    off: (curation.removed ?? []).flatMap(({ question: id, uses: [use] }) =>
      use && !uses.has(id) ? { id, text: curation.wording[id]?.text ?? use.question.text } : [],
    ),
    products: bundle.products.map(({ id, name, image }) => ({ id, name, image, isNew: !known.has(id) || undefined })),
  };
}

/** The types that a question can be asked for. "Not sure" is one of them, since it has a branch of its own. */
function typesOf(finder: BundledFinder, keys: Set<string>) {
  const { fit, bundle } = finder;
  const types = fit.steps.flatMap(({ screen }, step) => {
    const question = screen && fit.questions[screen.question];
    if (!screen || !question || !asksType(question)) return [];
    const group = groupAbove(finder, step);
    const labels = exitLabels(bundle, screen);
    return exitsOf(question).map((exit, place) => {
      const label = exit === LAST_EXIT ? "Not sure of the type" : labels[place];
      // Every group has these two.
      const needsGroup = group && label && (exit === LAST_EXIT || exit === OTHER);
      return {
        key: typeKey(question, exit),
        label: needsGroup ? `${label} (${group})` : label,
        unsure: exit === LAST_EXIT,
      };
    });
  });
  return firstOfEach(types, ({ key }) => key).filter(({ key, label }) => label && keys.has(key));
}

/** The answer to a question of the type that leads straight to this step. */
function groupAbove({ fit, bundle }: BundledFinder, step: number): string | undefined {
  const above = fit.steps.find(({ next }) => next.includes(step));
  if (!above?.screen || !asksType(fit.questions[above.screen.question])) return undefined;
  return exitLabels(bundle, above.screen)[above.next.indexOf(step)];
}

/** Writes an answer's matches, for the products that can get to the steps that offer it. */
function matchCoder(finder: BundledFinder) {
  const { fit, bundle, curation, storefront } = finder;
  const strengths = currentMatches(finder);
  const places = new Map(storefront.products.map(({ id }, place) => [id, place]));
  const arriving = productsByStep(bundle);
  return (question: number, answer: number, steps: number[]): string => {
    const { id, answers } = fit.questions[question];
    const rejected = new Set(
      idsOf(answers[answer]).flatMap((part) => correctionOf(curation.corrections, id, part)?.rejected ?? []),
    );
    const codes = bundle.products.map(() => MATCH.unasked);
    for (const products of new Set(steps.map((step) => arriving[step])))
      for (const product of products) {
        const own = bundle.products[product].id;
        codes[product] = codeOf(strengths[question][answer][places.get(own) ?? 0], rejected.has(own));
      }
    return codes.join("");
  };
}

function codeOf(strength: number, isRejected: boolean): string {
  if (strength === STRENGTH.NO) return isRejected ? MATCH.rejected : MATCH.no;
  if (strength === STRENGTH.CONFIRMED) return MATCH.confirmed;
  return isYes(strength) ? MATCH.yes : strength === STRENGTH.LIKELY ? MATCH.likely : MATCH.unknown;
}

/** For each step, the products that the filters on the way there can leave. */
function productsByStep({ steps, questions, offers, facets }: Bundle): number[][] {
  const found: number[][] = [];
  const visit = (step: number, arriving: number[], products?: number[]) => {
    found[step] = products ?? [...new Set(arriving.map((offer) => offers[offer].product))];
    const { screen, next } = steps[step];
    const { facet, answers = [] } = screen ? questions[screen.question] : {};
    for (const child of new Set(next)) {
      if (!screen || facet === undefined || child === next.at(-1)) {
        visit(child, arriving, found[step]);
        continue;
      }
      const allowed = new Set(
        screen.answers.flatMap((answer, exit) => (next[exit] === child ? (answers[answer].allows ?? []) : [])),
      );
      visit(
        child,
        arriving.filter((offer) => allowed.has(facets[facet][offer])),
      );
    }
  };
  visit(0, range(offers.length));
  return found;
}
