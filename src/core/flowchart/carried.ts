import type { Curation } from "../finder/curation.ts";
import type { Question } from "../questions/question.ts";
import type { TextLocation } from "../finder/textLocation.ts";
import { reworded, wordedParts, writtenIn } from "../finder/wording.ts";
import { firstOfEach } from "../lib/firstOfEach.ts";
import { leadingTo, type Plan, stepsIn } from "../finder/plan.ts";

/** Where one branch takes the place of others, it first asks the merchandiser's own questions of those. */
export function withOwnQuestionsOf(others: { plan: Plan }[], plan: Plan): Plan {
  const asked = new Set(stepsIn(plan).map(({ ask }) => ask?.question.id));
  const own = others
    .flatMap((other) => stepsIn(other.plan))
    .flatMap(({ id, ask }) => (ask?.question.source === "own" && !asked.has(ask.question.id) ? { id, ...ask } : []));
  return firstOfEach(own, ({ question }) => question.id).reduceRight(
    (below, { id, question }) => ({ ...leadingTo(question, below), id }),
    plan,
  );
}

/** Copies of steps get the marks, rules and words of their originals. `copies` gives the new ids by the old. */
export function carriedToCopies(curation: Curation, copies: Map<string | undefined, string>): Curation {
  const { marks, rules } = curation;
  const copied = (ids: string[]) => ids.flatMap((id) => copies.get(id) ?? []);
  return {
    ...relocated(curation, (spot) => {
      const step = spot.step && copies.get(spot.step);
      return step && spot.step ? [spot, { ...spot, step }] : [spot];
    }),
    marks: {
      ...marks,
      // A copy is made to be changed, so it is kept without being locked.
      chosen: [...marks.chosen, ...copied([...marks.chosen, ...marks.locked])],
      pruned: [...marks.pruned, ...copied(marks.pruned)],
      trimmed: [...marks.trimmed, ...copied(marks.trimmed)],
    },
    rules: rules.flatMap((rule) => {
      const step = rule.place !== "finder" && "step" in rule.place && copies.get(rule.place.step);
      return step ? [rule, { ...rule, id: `${rule.id} ${step}`, place: { step } }] : rule;
    }),
  };
}

/** A range whose edges move keeps its picture and its words, unless they hold a number, which would now be wrong. */
export function carriedToRanges(curation: Curation, before: Question, after: Question, plan: Plan): Curation {
  if (before.answers.length !== after.answers.length) return curation;
  const worded = wordedParts(curation).answers.flatMap(([question, answer]) => (question === after.id ? answer : []));
  const offered = stepsIn(plan).flatMap(({ ask }) => (ask?.question.id === after.id ? ask.question.answers : []));
  return relocated(curation, (spot, text) => {
    if (!("answer" in spot) || spot.question !== after.id || /\p{N}/u.test(text)) return [spot];
    const answer = after.answers.find((_, place) => before.answers[place].id === spot.answer)?.id;
    if (answer === undefined || worded.includes(answer)) return [spot];
    return [...(offered.some(({ id }) => id === spot.answer) ? [spot] : []), { ...spot, answer }];
  });
}

type QuestionLocation = Exclude<TextLocation, { part: "widget" }>;

/** Puts each custom text, translation and picture at the locations that `locationsFor` gives it. */
function relocated(
  curation: Curation,
  locationsFor: (spot: QuestionLocation, text: string) => QuestionLocation[],
): Curation {
  const moved = <Item extends { spot: TextLocation; text: string }>(item: Item): Item[] =>
    item.spot.part === "widget" ? [item] : locationsFor(item.spot, item.text).map((spot) => ({ ...item, spot }));
  return {
    ...curation,
    wording: reworded({ wording: {} }, ...writtenIn(curation).flatMap(moved)).wording,
    translations: curation.translations?.flatMap(moved),
    pictures: curation.pictures?.flatMap(({ spot: old, picture }) =>
      locationsFor(old, "").flatMap((spot) => (spot.part === "answer" ? { spot, picture } : [])),
    ),
  };
}
