import { answerFinder, type AnswerMention, isWithin, type Phrases, separated } from "../../../walk/mentions.ts";
import { tokensOf } from "../../../walk/phrases.ts";
import { memoised } from "../../lib/memo.ts";
import { range } from "../../lib/numbers.ts";
import { quietly } from "../../lib/progress.ts";
import type { Catalog } from "../../shop/shop.ts";
import type { MatchSettings, Question } from "../question.ts";
import { type Passage, passagesOf } from "./passages.ts";

/** How well a product suits an answer. From `GENERAL` upwards it is a yes, on the catalog's word or the merchandiser's. */
export const STRENGTH = {
  NO: -1,
  UNKNOWN: 0,
  LIKELY: 1,
  /** "Suits all skin types". */
  GENERAL: 2,
  /** One sentence of the description says so. Each further source adds to it. */
  MENTIONED: 3,
  /** Several sentences say so, or a field, an option, a tag or the title. */
  STATED: 4,
  CONFIRMED: 10,
};

/** In nats, from `NO` upwards: how much more often a shopper who gives an answer wants a product that matches it so. */
const LIFTS = [-2, 0, 0.6, 0.9, 1.5, 2, 2.3, 2.5, 2.65, 2.8, 2.9, 3.2];

export function liftOf(strength: number): number {
  return LIFTS[strength - STRENGTH.NO] ?? 0;
}

export function isYes(strength: number): boolean {
  return strength >= STRENGTH.GENERAL;
}

/** `words` are those of the passage that decided it. */
export type Proof = Omit<Passage, "aside" | "opening" | "brand"> & { words: string[] };

export type Match = { strength: number; source?: Passage["source"]; proof?: Proof };

/** All that matching needs of a question. */
export type Matchable = Pick<Question, "kind" | "advice"> & { answers: (Phrases & { suggested?: string[] })[] };

/** A mention in a passage. Its `place` is among the question's answers, or -1 where it speaks for them all. */
type Clue = AnswerMention & { question: number; place: number; suggested: boolean; searched: string };
type PlacedClue = Clue & { passage: Passage };

/** What a source adds to a strength. A description adds one for each sentence. */
const POINTS = { field: 2, title: 3 };
const MOST_SENTENCES = 3;
const DENYING_NAME = /\b(not?|nicht|free|frei|without|ohne|sans|sin|sem|avoid)\b/i;
const UNKNOWN: Match = { strength: STRENGTH.UNKNOWN };

/** Matches a product to every answer of the questions, in one reading of its text. */
export function matcher(
  catalog: Catalog,
  questions: Matchable[],
  passagesFor = passagesOf(catalog),
): (product: number) => Match[][] {
  const cluesIn = clueFinder(questions);
  return (product) => {
    const clues = passagesFor(product).flatMap((passage) => cluesIn(passage).map((clue) => ({ ...clue, passage })));
    const byQuestion = Map.groupBy(clues, ({ question }) => question);
    return questions.map((question, index) => {
      const own = byQuestion.get(index);
      return own ? matchesFrom(own, question) : question.answers.map(() => UNKNOWN);
    });
  };
}

/** The strengths by question, answer and product. Products that are not given stay unknown. */
export function strengthsOf(
  catalog: Catalog,
  questions: Matchable[],
  products = range(catalog.products.length),
  progress = quietly,
) {
  const strengths = questions.map(({ answers }) => answers.map(() => new Int8Array(catalog.products.length)));
  if (questions.length === 0 || products.length === 0) return strengths;
  const match = matcher(catalog, questions);
  for (const product of products) {
    progress("Matching the answers to the products", product / catalog.products.length);
    match(product).forEach((matches, question) =>
      matches.forEach(({ strength }, answer) => (strengths[question][answer][product] = strength)),
    );
  }
  return strengths;
}

function clueFinder(questions: Matchable[]): (passage: Passage) => Clue[] {
  const lists = questions.flatMap(({ answers, advice }, question) => [
    { question, place: -1, suggested: false, phrases: { phrases: advice?.all } },
    ...answers.flatMap((answer, place) => [
      { question, place, suggested: false, phrases: answer },
      { question, place, suggested: true, phrases: { phrases: answer.suggested, ignore: answer.ignore } },
    ]),
  ]);
  const find = answerFinder(
    lists.map(({ phrases }) => phrases),
    questions.at(0)?.advice?.language,
  );
  const search = (searched: string): Clue[] =>
    find(searched).map((mention) => {
      const { question, place, suggested } = lists[mention.answer];
      return { ...mention, question, place, suggested, searched };
    });

  // A value is read with its field's name: "Skin type: Oily" says "oily skin", and "Free from: Milk" denies milk.
  const inField = memoised((field: string) =>
    memoised((value: string): Clue[] => {
      const [names, length] = [tokensOf(field), tokensOf(separated(value)).length];
      const after = search(`${names.join(" ")} ${value}`).filter(({ to }) => to > names.length);
      const before = DENYING_NAME.test(field) ? [] : names.flatMap((name) => search(`${value} ${name}`));
      return [...after, ...before.filter(({ from, to }) => from < length && to > length)];
    }),
  );
  return ({ source, field = "", text, brand }) => {
    const clues = source === "title" || source === "description" ? search(text) : inField(field)(text);
    return brand && clues.length > 0 ? outsideOf(brand, text, clues) : clues;
  };
}

/** What speaks against a must-have is kept even there, to be safe. */
function outsideOf(name: string, text: string, clues: Clue[]): Clue[] {
  const [words, tokens] = [name, text].map((each) => tokensOf(separated(each.toLowerCase())));
  const starts = range(tokens.length).filter((at) => words.every((word, offset) => tokens[at + offset] === word));
  return clues.filter(
    ({ against, from, to }) => against || !starts.some((at) => at <= from && to <= at + words.length),
  );
}

function matchesFrom(clues: PlacedClue[], { kind, answers, advice }: Matchable): Match[] {
  // Of answers that exclude one another, "dry scalp" is not also "dry".
  const isOutdone = (inner: PlacedClue) =>
    kind === "pick-one" &&
    !inner.against &&
    clues.some((outer) => outer.searched === inner.searched && !outer.against && isWithin(inner, outer));
  const byPlace = Map.groupBy(
    clues.filter((clue) => !isOutdone(clue)),
    ({ place }) => place,
  );
  const general = byPlace.get(-1)?.find(({ sense, passage }) => sense === "stated" && !passage.aside);
  const matches = answers.map((_, place) => {
    const match = (advice?.must ? mustHaveMatch : adviceMatch)(byPlace.get(place) ?? [], advice);
    const isOpen = match.strength === STRENGTH.UNKNOWN || match.strength === STRENGTH.LIKELY;
    return isOpen && general ? matchOn(general, STRENGTH.GENERAL) : match;
  });
  if (advice?.must) return matches;
  const least = advice?.strict ? STRENGTH.MENTIONED : kind === "pick-one" ? STRENGTH.STATED : Infinity;
  const rival = matches.find(({ strength }) => strength >= least);
  // Where the shop lists a product's skin types, a passing word does not add one.
  const isListed = kind === "pick-one" && matches.some(({ strength, source }) => isYes(strength) && source === "field");
  return matches.map((match, place) => {
    if (isListed && isYes(match.strength) && match.source === "description")
      return { ...match, strength: STRENGTH.LIKELY };
    if (match !== UNKNOWN) return match;
    const neighbour =
      advice?.ordered && [matches[place - 1], matches[place + 1]].find((other) => other && isYes(other.strength));
    if (neighbour) return { ...neighbour, strength: STRENGTH.LIKELY };
    // What is plainly single-phase is not three-phase.
    return rival ? { ...rival, strength: STRENGTH.NO } : match;
  });
}

/** Anything against it is a no, wherever it stands: an ingredient overrules a slogan. */
function mustHaveMatch(clues: PlacedClue[]): Match {
  const known = clues.filter(({ suggested }) => !suggested);
  const isLacking = ({ sense }: Clue) => sense === "absent" || sense === "negated";
  const refusal = known.find((clue) =>
    clue.against ? !isLacking(clue) : isLacking(clue) || clue.sense === "unsuited",
  );
  if (refusal) return matchOn(refusal, STRENGTH.NO);
  // An option is true of some variants only.
  const claim = known.find(
    ({ against, sense, passage }) => !against && sense === "stated" && !passage.aside && passage.source !== "option",
  );
  if (!claim) return UNKNOWN;
  return matchOn(claim, claim.passage.source === "description" ? STRENGTH.MENTIONED : STRENGTH.STATED);
}

/** The strongest source that speaks decides, and the others add to a yes: a field, an option or a tag; then the title; then the description. */
function adviceMatch(all: PlacedClue[], advice?: MatchSettings): Match {
  const clues = all.filter(({ passage }) => !passage.aside);
  const isFor = ({ against, sense }: Clue) =>
    !against && (sense === "stated" || (Boolean(advice?.concerns) && (sense === "absent" || sense === "negated")));
  const isAgainst = (clue: Clue) => (clue.against ? clue.sense === "stated" : clue.sense === "negated" && !isFor(clue));
  const known = clues.filter(({ suggested }) => !suggested);
  const tiers = Map.groupBy(known, ({ passage: { source } }) =>
    source === "title" || source === "description" ? source : "field",
  );
  let match: { clue: PlacedClue; points: number } | undefined;
  for (const tier of ["field", "title", "description"] as const) {
    const own = tiers.get(tier) ?? [];
    const [pros, cons] = [own.filter(isFor), own.filter(isAgainst)];
    const margin = new Set(pros.map(({ passage }) => passage)).size - new Set(cons.map(({ passage }) => passage)).size;
    const refusal = own.find(({ against, sense }) => !against && sense === "unsuited") ?? (margin < 0 && cons[0]);
    if (refusal && !match) return matchOn(refusal, STRENGTH.NO);
    if (refusal || margin === 0) continue;
    match ??= { clue: pros[0], points: 0 };
    if (match.clue.passage.source === "type")
      match.clue = pros.find(({ passage }) => passage.source !== "type") ?? match.clue;
    match.points += tier === "description" ? Math.min(MOST_SENTENCES, margin) : POINTS[tier];
  }
  // Shops file products loosely, so a category's name earns no tick by itself.
  const isFiled = known.filter(isFor).every(({ passage }) => passage.source === "type");
  // Nor does one passing word say what a product is: a fertiliser may mention watering.
  const isPassing = advice?.broad && match?.points === 1 && !match.clue.passage.opening;
  if (match && (isFiled || isPassing)) return matchOn(match.clue, STRENGTH.LIKELY);
  if (match) return matchOn(match.clue, Math.min(STRENGTH.CONFIRMED - 1, STRENGTH.GENERAL + match.points));
  const hint = clues.find((clue) => clue.suggested && isFor(clue));
  return hint ? matchOn(hint, STRENGTH.LIKELY) : UNKNOWN;
}

function matchOn({ passage: { source, field, text }, searched, from, to }: PlacedClue, strength: number): Match {
  return {
    strength,
    source,
    // Worked out on demand: most callers want the strength alone.
    get proof() {
      return { source, field, text, words: tokensOf(separated(searched)).slice(from, to) };
    },
  };
}
