import { wordKey } from "../../walk/phrases.ts";
import { memoised } from "../lib/memo.ts";
import { tally } from "../lib/text.ts";
import type { Attribute } from "./attribute.ts";
import { columnOf } from "./column.ts";
import { listingsOf } from "./listing.ts";
import type { Catalog } from "./shop.ts";

const MOST_WORDS = 80;
/** A word in more descriptions than this is grammar, or the shop's subject. */
const MOST_SHARE = 0.2;
const FEWEST_PRODUCTS = 5;
/** A description says what matters early on. */
const OPENING = 1000;
/** Shorter words are mostly grammar, in any language. */
const WORD = /\p{L}{5,}/gu;

/** The recurring words of descriptions, as one list, by which a product that nobody has chosen yet is like others. */
export function descriptionWords({ products, productAttributes }: Catalog): Attribute[] {
  const keyOf = memoised((word: string) => ({ key: wordKey(word) }));
  const texts = listingsOf(products, productAttributes).map(({ description }) => [
    ...new Set(
      description
        .slice(0, OPENING)
        .match(WORD)
        ?.map((word) => keyOf(word).key),
    ),
  ]);
  const common = tally(texts.flat()).filter(([, uses]) => uses >= FEWEST_PRODUCTS && uses <= MOST_SHARE * texts.length);
  const kept = new Set(common.slice(0, MOST_WORDS).map(([word]) => word));
  if (kept.size === 0) return [];
  const cells = texts.map((words) => words.filter((word) => kept.has(word)).join("|"));
  return [{ ...columnOf("Description words", cells), type: "list", derived: "words" }];
}
