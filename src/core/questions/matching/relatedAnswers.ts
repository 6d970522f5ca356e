import { mentionFinder } from "../../../walk/mentions.ts";
import { sum } from "../../lib/numbers.ts";
import type { Knowledge, KnownAnswer } from "./knownAnswers.ts";
import { sameAnswer, termsOf } from "./phrasesFor.ts";
import { stemsOf } from "./stems.ts";
import { rarityOf, type WordIndex } from "./wordIndex.ts";

/** A `closeness` of one or more says that it means the same. */
export type RelatedAnswer = KnownAnswer & { closeness: number };

const MOST_RELATED = 4;
/** What a typed word counts for if it is among an answer's phrases, and not in its label. */
const IN_PHRASES = 0.7;
/** A word that the catalog hardly uses may be the point of the answer, or a stray: it counts as merely uncommon. */
const LEAST_SHARE = 0.03;
/** Unrelated texts reach this cosine. */
const CHANCE_COSINE = 0.15;
const COSINE_WEIGHT = 1.5;
const GIST_PHRASES = 8;

/** A line for the language model, which reads English. */
export function gistOf({ answer, english = answer }: KnownAnswer): string {
  return `${english.label}: ${english.phrases?.slice(0, GIST_PHRASES).join(", ").replaceAll("*", "")}`;
}

/** Finds the library's answers that are closest to a typed one: by the words that they share, and by the model's `cosines`. */
export function relatedFinder(knowledge: Knowledge, text: WordIndex) {
  const { language, known } = knowledge;
  const findPhrases = mentionFinder(
    known.map(({ answer, english }) => [answer, english].flatMap((each) => each?.phrases ?? [])),
    language,
  );
  const stems = known.map(({ answer: { label, phrases = [] }, english, implied }) => ({
    label: stemsOf(`${label} ${english?.label ?? ""}`, language),
    distinctive: stemsOf(label, language).filter((stem) => !implied.includes(stem)),
    phrases: stemsOf(phrases.filter((phrase) => !phrase.includes(" ")).join(" "), language),
  }));
  const weightOf = (stem: string) =>
    rarityOf(Math.max(text.holdersOf(stem), LEAST_SHARE * text.products), text.products);

  return (label: string, cosines?: Float64Array): RelatedAnswer[] => {
    const terms = termsOf(label, language).map((term) => ({ ...term, weight: weightOf(term.stem) }));
    const total = sum(terms.map(({ weight }) => weight));
    const mentions = findPhrases(label).filter(({ sense }) => sense === "stated");
    const same = sameAnswer(label, knowledge);

    const byWords = (place: number) => {
      const own = stems[place];
      const found = mentions.filter(({ list }) => list === place);
      const counts = terms.map(({ stem, at, weight }) => {
        if (own.label.includes(stem)) return weight;
        const isInPhrase = own.phrases.includes(stem) || found.some(({ from, to }) => from <= at && at < to);
        return isInPhrase ? IN_PHRASES * weight : 0;
      });
      const covered = sum(counts) / total || 0;
      if (found.length > 0) return covered;
      // Loose words count for less, the more of its label they leave unsaid.
      const said = own.distinctive.filter((stem) => terms.some((term) => term.stem === stem));
      return (covered * (1 + (said.length / own.distinctive.length || 0))) / 2;
    };
    // The model and loose words both take "no sugar" for "sugar", which is right only of a problem: "no frizz".
    const isDenial = terms.some(({ denied }) => denied);
    return known
      .map((each, place) => {
        const fits = !isDenial || each === same || each.advice?.concerns || mentions.some(({ list }) => list === place);
        if (!fits) return { ...each, closeness: 0 };
        const byMeaning = COSINE_WEIGHT * Math.max(0, (cosines?.[place] ?? 0) - CHANCE_COSINE);
        return { ...each, closeness: (each === same ? 1 : byWords(place)) + byMeaning };
      })
      .filter(({ closeness }) => closeness > 0)
      .toSorted((a, b) => b.closeness - a.closeness)
      .slice(0, MOST_RELATED);
  };
}
