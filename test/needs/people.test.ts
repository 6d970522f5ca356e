import { expect, test } from "vitest";
import { corpusOf } from "../../src/core/questions/needs/corpus.ts";
import { namesIn, mayBePerson } from "../../src/core/questions/needs/names.ts";
import { termsIn } from "../../src/core/questions/needs/terms.ts";
import { quietly } from "../../src/core/lib/progress.ts";

test("a person's name is told from a model's, and from an everyday word", () => {
  const texts = ["I bought it for Priya.", "It pulls like the Quokka.", "We chose Quokka for towing."];
  const shopperIds = Array.from({ length: 30 }, (_, at) => `s${at}`);
  const reviewTexts = shopperIds.map((_, shopper) => ({ shopper, product: 0, text: texts[shopper % 3] }));
  const shop = { products: [], productAttributes: [], shopperIds, reviewTexts };
  const corpus = corpusOf(reviewTexts, quietly);
  const people = termsIn(corpus, 5, (_, offset) => offset === 0).filter((term) =>
    mayBePerson({ corpus, names: namesIn(corpus, shop) }, term),
  );
  const found = people.map(({ words }) => corpus.keys[words[0]]);
  expect(["priya", "quokka", "towing"].filter((word) => found.includes(word))).toEqual(["priya"]);
});
