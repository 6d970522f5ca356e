import { keySet } from "../../../walk/phrases.ts";
import { languageOf } from "../../shop/language.ts";
import type { Shop } from "../../shop/shop.ts";
import { classesOf } from "../library/classify.ts";
import { GENERAL, kindsOf, phrasesIn } from "../library/kinds.ts";
import { shopKind } from "../library/shopKind.ts";

/** What the library knows of the words in reviews: those of any shop, and those of this kind of shop. */
export function vocabularyOf(shop: Shop) {
  const library = shop.library?.() ?? {};
  const language = languageOf(shop);
  const kind = shopKind(shop, classesOf(shop), kindsOf(library, language), language);
  const lists = [...new Set([GENERAL, kind?.id ?? GENERAL])].flatMap((id) => library[id]?.reviews ?? []);
  const wordsOf = (list: "trade" | "qualities") => keySet(lists.flatMap((each) => phrasesIn(each[list])).join(" "));
  return {
    trade: wordsOf("trade"),
    qualities: wordsOf("qualities"),
    circumstances: lists.flatMap(({ circumstances = {} }) =>
      Object.entries(circumstances).map(([label, written]) => ({ label, phrases: phrasesIn(written) })),
    ),
  };
}
