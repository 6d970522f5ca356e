import type { Phrases } from "../../../walk/mentions.ts";
import { tokensOf, wordKey } from "../../../walk/phrases.ts";
import { firstOfEach } from "../../lib/firstOfEach.ts";
import { addScaled, mean, range, standardised } from "../../lib/numbers.ts";
import { isSellable } from "../../shop/product.ts";
import type { CatalogIndex } from "./catalogIndex.ts";
import { matcher, type Proof, STRENGTH } from "./matches.ts";
import type { Meanings } from "./nearWords.ts";
import { phrasesFor, sameAnswer } from "./phrasesFor.ts";
import { smoothed } from "./readAlike.ts";
import { type PhraseHits, scoreAnswer } from "./scoreAnswer.ts";

/** A list of phrases that is given takes the place of the one that the label would get. Products are named by id. */
export type TypedAnswer = Phrases & { label: string; confirmed?: string[]; rejected?: string[]; top: number };

/** One that is likely only because it reads like the others has no proof. */
export type FoundProduct = { id: string; name: string; image: string | null; strength: number; proof?: Proof };

const MOST_SUGGESTED = 12;
/** In standard deviations above the mean score: a product that is likely with no phrase to show, and a hint worth showing. */
const LIKELY_SCORE = 1;
const TELLING_SCORE = 0.5;
const CONFIRMED_SCORE = 4;
const REJECTED_SCORE = -1;
/** A product that the merchandiser has judged counts in the fit as this many others. */
const VERDICT_WEIGHT = 10;
/** What a product's own score adds to the fitted one. */
const OWN_SHARE = 0.1;
/** A product that has one of the answer's phrases comes before most that only read like it. */
const PHRASE_BONUS = 1.5;

/**
 * The phrases of a typed answer, and the sellable products in the order in which they seem to suit it, less those that
 * the catalog or the merchandiser says do not. Where nothing speaks for any product, there are none.
 */
export function searchCatalog(index: CatalogIndex, typed: TypedAnswer, meanings?: Meanings) {
  const { catalog, knowledge, text } = index;
  const { label, top } = typed;
  const own = phrasesFor(label, knowledge);
  const { phrases = own.phrases, against = own.against, ignore = own.ignore } = typed;
  const advice = sameAnswer(label, knowledge)?.advice;
  const [confirmed, rejected] = [new Set(typed.confirmed), new Set(typed.rejected)];
  const verdicts = catalog.products.map(({ id }) => (rejected.has(id) ? -1 : Number(confirmed.has(id))));

  const evidence = scoreAnswer(index, { label, phrases, against, ignore }, advice, meanings);
  const scores = withAlike(index, evidence.scores, verdicts).map((score, at) =>
    evidence.byPhrases[at] > 0 ? score + PHRASE_BONUS : score,
  );
  const listed = new Set([...phrases, ...against, ...ignore].map(keyOfPhrase));
  // The shop's ever-present nouns, and words that the model took amiss, do not pick out the best products.
  const isTelling = ({ phrase, places }: PhraseHits) =>
    !listed.has(keyOfPhrase(phrase)) &&
    mean([...new Set(places.map((at) => text.owners[at]))].map((at) => scores[at])) > TELLING_SCORE;
  const telling = evidence.hints.filter(isTelling).map(({ phrase }) => phrase);
  const suggested = firstOfEach(telling, keyOfPhrase).slice(0, MOST_SUGGESTED);

  const answers = [{ phrases, against, ignore, suggested }];
  const match = matcher(
    catalog,
    [{ kind: "tick-any", advice: advice ?? { language: knowledge.language }, answers }],
    index.passagesFor,
  );
  const order = range(scores.length)
    .filter((product) => verdicts[product] >= 0 && isSellable(catalog.products[product]))
    .toSorted((a, b) => verdicts[b] - verdicts[a] || scores[b] - scores[a]);
  const products: FoundProduct[] = [];
  for (const product of order) {
    if (products.length === top) break;
    const { id, name, image } = catalog.products[product];
    const [[{ strength, proof }]] = match(product);
    const found = { id, name, image, strength, proof };
    if (verdicts[product] > 0)
      products.push({ ...found, strength: STRENGTH.CONFIRMED, proof: strength > 0 ? proof : undefined });
    else if (strength === STRENGTH.UNKNOWN && scores[product] > LIKELY_SCORE)
      products.push({ ...found, strength: STRENGTH.LIKELY });
    else if (strength !== STRENGTH.NO) products.push(found);
  }
  const isSilent = scores.every((score) => score === 0);
  const shown = products.filter(({ strength }) => !isSilent || strength !== STRENGTH.UNKNOWN);
  return { phrases, against, ignore, suggested, advice, products: shown };
}

function keyOfPhrase(phrase: string): string {
  return tokensOf(phrase).map(wordKey).join(" ");
}

/** Products that read alike score alike. A `verdict` of the merchandiser's, 1 or -1, weighs most. */
function withAlike({ features }: CatalogIndex, scores: Float64Array, verdicts: number[]): Float64Array {
  const targets = scores.map((score, at) =>
    verdicts[at] > 0 ? Math.max(score, CONFIRMED_SCORE) : verdicts[at] < 0 ? REJECTED_SCORE : score,
  );
  const weights = Float64Array.from(verdicts, (verdict) => (verdict === 0 ? 1 : VERDICT_WEIGHT));
  const fitted = standardised(smoothed(features, targets, weights));
  addScaled(fitted, scores, OWN_SHARE);
  return fitted;
}
