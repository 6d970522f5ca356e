import { shopperPhrases } from "../questions/answerReader.ts";
import type { Bundle } from "../../walk/bundle.ts";
import { withOwnWords, type WordTable } from "../../walk/ownWords.ts";
import { tokensOf, wordKey } from "../../walk/phrases.ts";
import { rank } from "../../walk/rank.ts";
import type { Position } from "../../walk/walk.ts";
import { cellOf, type Column } from "../shop/column.ts";
import { isSellable, placesById } from "../shop/product.ts";
import { attributeKey } from "../shop/scope.ts";
import type { Fit } from "../finder/fit.ts";
import { askedIn } from "./interview.ts";
import { DEFAULT_SETTINGS } from "../finder/settings.ts";
import type { Storefront } from "./toBundle.ts";
import type { OwnWords } from "../questions/needs/learnOwnWords.ts";
import { TEXT_COLUMN } from "../questions/question.ts";

/** What was learned of words, for the products on sale. The text counts as one of `maxQuestions` screens. */
export function wordTableOf(bundle: Bundle, fit: Fit, storefront: Storefront): WordTable {
  const { maxQuestions = DEFAULT_SETTINGS.maxQuestions } = storefront;
  const placeOf = placesById(bundle.products);
  const places = fit.productIds.map((id) => placeOf.get(id));
  const words = publicWords(fit, storefront).flatMap(({ word, products, evidence }) => {
    const onSale = products.flatMap((product, at) => {
      const place = places[product];
      return place === undefined ? [] : { place, evidence: evidence[at] };
    });

    return onSale.length > 0 ? { word, onSale } : [];
  });
  return {
    words: words.map(({ word }) => word),
    counts: words.map(({ onSale }) => onSale.length),
    gaps: words.flatMap(({ onSale }) => onSale.map(({ place }, at) => place - (at > 0 ? onSale[at - 1].place : 0))),
    evidence: words.flatMap(({ onSale }) => onSale.map(({ evidence }) => evidence)),
    tags: fit.questions.flatMap((asked, question) => {
      const { source, whether, advice } = asked;
      if (source !== "reviews" && !advice) return [];
      const answers = shopperPhrases(whether?.question ?? asked);
      return {
        question,
        phrases: answers.map(({ phrases }) => phrases),
        whether: whether?.answers,
        language: advice?.language,
        ignore: advice && answers.map(({ ignore }) => ignore),
      };
    }),
    screens: maxQuestions - 1,
  };
}

/** No long number, person, or word of a product that is not on sale, unless what is on sale or a tag has it too. */
function publicWords(
  { ownWords = [], questions }: Fit,
  { products, productAttributes, outside = [] }: Storefront,
): OwnWords {
  const wordsIn = (texts: string[]) => new Set([...new Set(texts)].flatMap((text) => tokensOf(text).map(wordKey)));
  const onSale = products.map(isSellable);
  const hidden = wordsIn(
    products.concat(outside).flatMap((product) => (isSellable(product) ? [] : [product.id, product.name])),
  );
  const shown = wordsIn([
    ...products.flatMap(({ name }, product) => (onSale[product] ? name : [])),
    ...productAttributes.flatMap((attribute) =>
      attribute.type === "text" || !attribute.isPublic || attributeKey(attribute) === "tags"
        ? []
        : onSale.flatMap((sold, product) => (sold ? cellOf(attribute, product) : [])),
    ),
    ...questions.flatMap(({ answers }) => answers.flatMap(({ phrases = [] }) => phrases)),
  ]);
  return ownWords.filter(({ word, name }) => shown.has(word) || !(name || hidden.has(word) || /\d{5}/.test(word)));
}

/** Ranks by all of a shopper's words, as the widget's box does. */
export function ownWordsRanker(bundle: Bundle, fit: Fit, storefront: Storefront, columns: Column[]) {
  const table = wordTableOf(bundle, fit, storefront);
  return (position: Position, text: string, top: number) => {
    const worded = withOwnWords(bundle, position, table, text);
    return {
      asked: [[TEXT_COLUMN], ...askedIn(worded.position, fit.questions, columns)],
      products: rank(worded.bundle, worded.position, top),
    };
  };
}
