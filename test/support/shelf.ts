import { range } from "../../src/core/lib/numbers.ts";

/** Made-up products, `count` of each group. A group gives the cells of its products, by their place in it. */
export function shelf(count, ...groups) {
  return groups
    .flatMap((cells) => range(count).map((index) => ({ name: "Item", ...(cells.call ? cells(index) : cells) })))
    .map((product, index) => ({ product_id: `p${String(index).padStart(3, "0")}`, ...product }));
}

/** Each filter of a finder, as its text and then its answers. */
export function filtersOf({ bundle, fit }) {
  return bundle.questions
    .filter((_, index) => fit.questions[index].filter)
    .map(({ text, answers }) => [text, ...answers.map(({ label }) => label)]);
}
