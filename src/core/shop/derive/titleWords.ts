import { byText, capitalised, tally, singular } from "../../lib/text.ts";
import type { Attribute } from "../attribute.ts";
import { columnOf } from "../column.ts";
import { namesAudience } from "./audience.ts";
import type { Listing } from "../listing.ts";

const FILLER = new Set(
  "the and for with from new our your per all der die das und mit für les des pour avec".split(" "),
);

const MIN_PRODUCTS = 4;
const MAX_WORDS = 40;

/** The recurring words of titles ("Mitt", "Leather") that no imported attribute holds, as one list. */
export function titleWordsAttribute(listings: Listing[], imported: Attribute[]): Attribute[] {
  const known = new Set(
    imported
      .filter(({ type }) => type === "category" || type === "list")
      .flatMap(({ values }) => values.flatMap(wordsIn))
      .map(singular),
  );
  const titles = listings.map(({ title }) => wordsIn(title).filter((word) => !known.has(singular(word))));
  const uses = titles.flatMap((words, row) => words.map((word) => ({ word, brand: listings[row].brand })));
  // Where brands compete, a word that only one of them uses is the name of a model.
  const brandsNeeded = new Set(listings.map(({ brand }) => brand)).size > 2 ? 2 : 1;

  const labels = new Map(
    [...Map.groupBy(uses, ({ word }) => singular(word))]
      .filter(([, used]) => used.length >= MIN_PRODUCTS && used.length <= listings.length / 2)
      .filter(([, used]) => new Set(used.map(({ brand }) => brand)).size >= brandsNeeded)
      .filter(([, [{ word }]]) => !FILLER.has(word) && !namesAudience(word))
      .toSorted((a, b) => b[1].length - a[1].length || byText(a[0], b[0]))
      .slice(0, MAX_WORDS)
      .map(([key, used]) => [key, capitalised(tally(used.map(({ word }) => word))[0][0])]),
  );
  if (labels.size < 2) return [];
  const cells = titles.map((words) =>
    [...new Set(words.flatMap((word) => labels.get(singular(word)) ?? []))].join("|"),
  );
  return [{ ...columnOf("Title words", cells), type: "list", derived: "words" }];
}

/** Sizes and model numbers, which hold digits, are not words. */
function wordsIn(text: string): string[] {
  const tokens = text.toLowerCase().split(/[^\p{L}\p{M}\d'’-]+/u);
  return [...new Set(tokens.map((token) => token.replace(/['’]s?$/, "")))].filter((token) =>
    /^\p{L}\D{2,}$/u.test(token),
  );
}
