import type { Phrases, Sense } from "../../../walk/mentions.ts";
import { memoised } from "../../lib/memo.ts";
import { addScaled, standardised } from "../../lib/numbers.ts";
import type { MatchSettings } from "../question.ts";
import type { CatalogIndex } from "./catalogIndex.ts";
import { type Meanings, nearWords } from "./nearWords.ts";
import { termsOf } from "./phrasesFor.ts";
import type { WordIndex } from "./wordIndex.ts";

/** A word or a phrase that may speak for an answer, and the places where it does. */
export type PhraseHits = { phrase: string; places: number[] };

const WEIGHTS = { phrases: 0.5, against: 0.25, words: 1, wordsBesideModel: 0.2, related: 1.3, near: 1, leaning: 0.6 };
/** How close an answer of the library must be for its phrases to be offered. */
const WORTH_SUGGESTING = 0.5;

/**
 * How strongly each product's own text speaks for an answer, in standard deviations, and the hints behind that. It
 * sums four kinds of evidence: the answer's phrases, its loose words, related answers of the library, and near words.
 */
export function scoreAnswer(
  index: CatalogIndex,
  answer: Phrases & { label: string },
  advice?: MatchSettings,
  meanings?: Meanings,
) {
  const { knowledge } = index;
  // Related answers share many phrases.
  const text = { ...index.text, mentionsOf: memoised((phrase: string) => index.text.mentionsOf(phrase)) };
  const terms = termsOf(answer.label, knowledge.language);
  const isDenial = terms.some(({ denied }) => denied);
  const stems = terms.map(({ stem }) => stem);
  // The model takes "no sugar" for "sugar".
  const near = meanings && !isDenial ? nearWords(index, stems, meanings) : undefined;
  const related = index.relatedTo(answer.label, near?.known);
  const concerns = (advice ?? related.at(0)?.advice)?.concerns;
  const ignored = placesIn(text, answer.ignore);
  const unwanted = ignored.union(placesIn(text, answer.against));
  const hintsOf = (stem: string, denied = false): PhraseHits[] =>
    (text.byStem.get(stem) ?? []).map(({ written, places }) => ({
      phrase: written,
      places: places.filter(
        (at) => !unwanted.has(at) && (denied ? isLacking(text.senses[at]) : speaksFor(text.senses[at], concerns)),
      ),
    }));
  const scoresOf = (hints: PhraseHits[]) => text.scoresAt(hints.flatMap(({ places }) => places));

  const scores = new Float64Array(text.products);
  const add = (weight: number, parts: [scores: Float64Array, weight: number][]) => {
    const total = new Float64Array(text.products);
    for (const [part, own] of parts) addScaled(total, part, own);
    addScaled(scores, standardised(total), weight);
  };

  const byPhrases = phraseEvidence(text, answer, ignored, concerns).scores;
  add(WEIGHTS.phrases, [[byPhrases, 1]]);

  const ownHints = terms.map(({ stem, denied }) => hintsOf(stem, denied));
  // Near words include the answer's own.
  const ownWeight = near ? WEIGHTS.wordsBesideModel : WEIGHTS.words;
  add(
    ownWeight,
    ownHints.map((hints) => [scoresOf(hints), 1]),
  );
  add(
    ownWeight,
    terms.map(({ stem, denied }) => [scoresOf(compoundsOf(stem, text).flatMap((each) => hintsOf(each, denied))), 1]),
  );

  const borrowed = related.map((each) => {
    const skipped = placesIn(text, each.answer.ignore).union(ignored);
    return { ...phraseEvidence(text, each.answer, skipped, each.advice?.concerns), closeness: each.closeness };
  });
  const closest = Math.min(1, related.at(0)?.closeness ?? 0);
  add(
    WEIGHTS.related * closest,
    borrowed.map((each) => [standardised(each.scores), each.closeness ** 2]),
  );

  const nearHints = (near?.words ?? []).map(({ stem, weight }) => ({ hints: hintsOf(stem), weight }));
  add(
    WEIGHTS.near,
    nearHints.map(({ hints, weight }) => [scoresOf(hints), weight]),
  );
  if (near) add(WEIGHTS.leaning, [[near.leanings, 1]]);

  const hints = [
    ...(isDenial ? [] : ownHints.flat()),
    // In other languages the model goes by spelling, which helps the order but makes poor suggestions.
    ...(knowledge.language === "en" ? nearHints.flatMap((word) => word.hints) : []),
    ...borrowed.filter(({ closeness }) => closeness >= WORTH_SUGGESTING).flatMap((each) => each.hints),
  ];
  return { scores: standardised(scores), byPhrases, hints };
}

/** The catalog's stems that begin or end with this one, or with which it begins: "sun" finds "sunscreen". */
function compoundsOf(stem: string, { byStem }: WordIndex): string[] {
  if (stem.length < 3) return [];
  return [...byStem.keys()].filter(
    (other) =>
      other.startsWith(stem) ||
      (other.length > 3 && stem.startsWith(other)) ||
      (stem.length > 3 && other.endsWith(stem)),
  );
}

function isLacking(sense: Sense): boolean {
  return sense === "absent" || sense === "negated";
}

/** Where the answer is a problem to solve, "no frizz" speaks for it too. */
function speaksFor(sense: Sense, concerns?: boolean): boolean {
  return sense === "stated" || (Boolean(concerns) && isLacking(sense));
}

function placesIn(text: WordIndex, phrases: string[] = []): Set<number> {
  const places = new Set<number>();
  for (const phrase of phrases)
    for (const { from, to } of text.mentionsOf(phrase)) for (let place = from; place < to; place++) places.add(place);
  return places;
}

/** An answer's phrases count as one term, and so does all that speaks against it. */
function phraseEvidence(
  text: WordIndex,
  { phrases = [], against = [] }: Phrases,
  ignored: Set<number>,
  concerns?: boolean,
) {
  const placesOf = (phrase: string) => text.mentionsOf(phrase).filter(({ from }) => !ignored.has(from));
  const [pros, cons] = [new Set<number>(), new Set<number>()];
  const hints = phrases.map((phrase): PhraseHits => {
    const places: number[] = [];
    for (const { from, sense } of placesOf(phrase))
      if (sense === "unsuited") cons.add(from);
      else if (speaksFor(sense, concerns)) places.push(from);
    for (const place of places) pros.add(place);
    return { phrase, places };
  });
  for (const { from, sense } of against.flatMap(placesOf)) if (sense === "stated" && !pros.has(from)) cons.add(from);
  const scores = text.scoresAt(pros);
  addScaled(scores, text.scoresAt(cons), -WEIGHTS.against);
  return { scores, hints };
}
