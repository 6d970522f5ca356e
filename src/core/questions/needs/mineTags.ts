import { keySet, tokensOf, wordKey } from "../../../walk/phrases.ts";
import { sum } from "../../lib/numbers.ts";
import type { Progress } from "../../lib/progress.ts";
import { byText, capitalised, tally } from "../../lib/text.ts";
import type { Corpus } from "./corpus.ts";
import { englishTerms } from "./englishTerms.ts";
import { type TermFamily, termFamilies } from "./families.ts";
import type { ReviewAnalysis } from "./reviewAnalysis.ts";
import { joined, type Tag } from "./tag.ts";
import { type Term, type JudgedTerm, termsIn } from "./terms.ts";
import { CONCENTRATED } from "./spread.ts";

const MOST_TAGS = 150;
/** About a third of English prose is these words, and almost none of any other language's. */
const ENGLISH = keySet("the and it this my for with of very that but they great love good not have are you to is i");
const ENGLISH_SHARE = 0.12;

export function isEnglishCorpus({ keys, words }: Corpus): boolean {
  const marks = keys.map((key) => Number(ENGLISH.has(key)));
  const written = words.filter((word) => word > 0);
  return sum(written.map((word) => marks[word])) >= ENGLISH_SHARE * written.length;
}

/** The needs in a shop's reviews, most mentioned first; docs/contributing/ranking.md explains how they are found. */
export function mineTags(analysis: ReviewAnalysis, progress: Progress): Tag[] {
  const { corpus } = analysis;
  const { terms, circumstances } = isEnglishCorpus(corpus)
    ? englishTerms(analysis, progress)
    : { terms: plainTerms(analysis), circumstances: [] };
  // "My daily commute" and "steep hills" tick an everyday tag already.
  const covered = new Set(
    circumstances.flatMap((each) =>
      each.terms.flatMap(({ places, words }) => places.map((at) => at + words.length - 1)),
    ),
  );
  const isUncovered = ({ places, words }: Term) =>
    places.filter((place) => words.some((_, offset) => covered.has(place + offset))).length <= places.length / 2;

  const tags = [
    ...circumstances.map(({ label, phrases, terms: said }) => ({ tag: tagOf(label, phrases), said })),
    ...termFamilies(terms.filter(isUncovered), analysis).map((said) => ({ tag: familyTag(corpus, said), said })),
  ].map(({ tag, said }) => ({ tag, count: new Set(said.flatMap(({ reviews }) => reviews)).size }));
  // A word can be a need in the shop's own sense and a circumstance's label too.
  const byId = Map.groupBy(
    tags.toSorted((a, b) => b.count - a.count || byText(a.tag.id, b.tag.id)).map(({ tag }) => tag),
    ({ id }) => id,
  );
  return [...byId.values()].slice(0, MOST_TAGS).map(([first, ...others]) => joined(first, others));
}

function familyTag(corpus: Corpus, family: TermFamily): Tag {
  const spellings = family.map((term) => spellingOf(corpus, term));
  // "Third row" reads better than "3rd row".
  const label = spellings.find(
    (spelling, at) => family[at].need && family[at].shoppers >= family[0].shoppers / 2 && !/^\d+\p{L}/u.test(spelling),
  );
  const name = label ?? spellings[0];
  return { ...tagOf(capitalised(name), [...new Set([name, ...spellings])]), purpose: family[0].purpose };
}

function tagOf(label: string, phrases: string[]): Tag {
  return { id: idOf(label), aliases: phrases.map(idOf), label, phrases };
}

function idOf(phrase: string): string {
  return `tag:${tokensOf(phrase).map(wordKey).join(" ")}`;
}

const ENOUGH_MENTIONS = 200;

/** A term as shoppers most often write it: in small letters unless it is an acronym, and with its hyphens. */
export function spellingOf({ reviews, spelled, spellings }: Corpus, term: Term): string {
  const written = term.places.slice(0, ENOUGH_MENTIONS).map((place, at) => {
    const tokens = term.words.map((_, offset) => spellings[spelled[place + offset]]);
    const text = reviews[term.reviews[at]].text;
    return tokens.reduce((phrase, token, offset) => {
      const joint = offset === 0 ? "" : text.includes(`${tokens[offset - 1]}-${token}`) ? "-" : " ";
      return (
        phrase +
        joint +
        (/^.[^\p{Lu}]*$/u.test(token) && !/^\p{Lu}\d/u.test(token) ? token.toLowerCase() : token).replace(/['’]s$/, "")
      );
    }, "");
  });
  const [[commonest]] = tally(written);
  return commonest;
}

/** Commoner words than this are function words. */
const MOST_SHARE = 0.2;

/** Without grammar, a need is a single word that happy shoppers use of some products far more than of others. */
export function plainTerms({ corpus, least, names, spreads }: ReviewAnalysis): JudgedTerm[] {
  const { keys, shoppers, reviews } = corpus;
  const fits = (word: number) =>
    shoppers[word] <= MOST_SHARE * reviews.length &&
    /^(\p{L}[\p{L}\p{M}]{3,}|[^\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hiragana}\p{N}]{2,})$/u.test(keys[word]);
  return termsIn(corpus, least, (word, offset) => offset === 0 && fits(word)).map((term) => {
    const spread = spreads.of(term.reviews);
    const { excess } = spreads.together(spread, spread);
    const need =
      excess >= 0.5 &&
      spreads.concentration(spread) >= CONCENTRATED + 1 &&
      !spreads.isComplaint(spread, 1.3) &&
      !names.isName(term);
    return { ...term, stems: [keys[term.words[0]]], inflected: false, meaningful: true, need };
  });
}
