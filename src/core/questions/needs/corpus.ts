import { BREAK, denials, tokensOf, wordKey } from "../../../walk/phrases.ts";
import type { Shop } from "../../shop/shop.ts";
import type { Progress } from "../../lib/progress.ts";
import { byText } from "../../lib/text.ts";

export type ReviewText = Shop["reviewTexts"][number];

/** More reviews than this change little about which words matter. */
const MOST_REVIEWS = 20_000;
const MOST_CHARACTERS = 15_000_000;

/** Reviews as numbered words, end to end. Word 0 is a break, and one stands on each side of every review. */
export type Corpus = {
  /** By shopper, in an order that does not depend on the files'. */
  reviews: ReviewText[];
  /** A review's places run from `starts[review]` to `starts[review + 1]`. */
  starts: Int32Array;
  /** Per place: its word, its spelling, and whether it is denied. */
  words: Int32Array;
  spelled: Int32Array;
  denied: Uint8Array;
  /** Per word. */
  keys: string[];
  shoppers: number[];
  spellings: string[];
};

export function corpusOf(reviews: ReviewText[], progress: Progress): Corpus {
  const wordIds = new Map([[BREAK, 0]]);
  const spellingIds = new Map([[BREAK, 0]]);
  const wordOfSpelling = [0];
  const keys = [BREAK];
  const spellingOf = (token: string) => {
    let spelling = spellingIds.get(token);
    if (spelling !== undefined) return spelling;
    spellingIds.set(token, (spelling = spellingIds.size));
    const key = wordKey(token);
    if (!wordIds.has(key)) wordIds.set(key, keys.push(key) - 1);
    wordOfSpelling.push(wordIds.get(key) ?? 0);
    return spelling;
  };

  const room = reviews.reduce((total, { text }) => total + text.normalize().length + 1, 1);
  const [words, spelled, denied] = [new Int32Array(room), new Int32Array(room), new Uint8Array(room)];
  const starts = new Int32Array(reviews.length + 1).fill(1);
  const shoppers: number[] = [];
  const lastSaidBy: number[] = [];
  let place = 1;
  reviews.forEach(({ shopper, text }, review) => {
    progress("Reading the reviews", review / reviews.length);
    const own = tokensOf(text).map(spellingOf);
    denied.set(denials(own.map((spelling) => keys[wordOfSpelling[spelling]])).map(Number), place);
    while (shoppers.length < keys.length) lastSaidBy[shoppers.push(0) - 1] = -1;
    for (const spelling of own) {
      const word = wordOfSpelling[spelling];
      if (lastSaidBy[word] !== shopper) shoppers[word]++;
      lastSaidBy[word] = shopper;
      spelled[place] = spelling;
      words[place++] = word;
    }
    starts[review + 1] = ++place;
  });
  return {
    reviews,
    starts,
    words: words.slice(0, place),
    spelled: spelled.slice(0, place),
    denied: denied.slice(0, place),
    keys,
    shoppers,
    spellings: [...spellingIds.keys()],
  };
}

/** All of a small shop's reviews, or an even sample of a large one's. */
export function sampleOf({ reviewTexts, shopperIds }: Shop): ReviewText[] {
  const characters = reviewTexts.reduce((total, { text }) => total + text.length, 0);
  const step = Math.max(1, reviewTexts.length / MOST_REVIEWS, characters / MOST_CHARACTERS);
  const ordered = reviewTexts.toSorted(
    (a, b) => byText(shopperIds[a.shopper], shopperIds[b.shopper]) || a.product - b.product || byText(a.text, b.text),
  );
  return Array.from({ length: Math.ceil(ordered.length / step) }, (_, index) => ordered[Math.floor(index * step)]);
}
