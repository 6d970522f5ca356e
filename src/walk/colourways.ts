import type { Bundle } from "./bundle.ts";
import { MOST_COLOURWAYS } from "./extras.ts";
import { FIRST_SHOWN } from "./look.ts";
import { rank, rankingScores, TIER } from "./rank.ts";
import type { Position } from "./walk.ts";

/**
 * As `rank`, but of the products that differ only in colour just the best is listed. The first page takes one of each
 * family, and then one of each name, before any other. Pinned and buried products stay where they are.
 */
export function rankModels(bundle: Bundle, position: Position, top: number): number[] {
  const { extras, products } = bundle;
  const scoreOf = rankingScores(bundle, position);
  const tierOf = (product: number) => Math.round(scoreOf(product) / TIER);
  const models = firstOfEach(
    rank(bundle, position, top * MOST_COLOURWAYS, scoreOf),
    (product) => extras?.colourGroups?.[product],
  );
  const varied = [
    ...firstOfEach(models, (product) => extras?.families?.[product]),
    ...firstOfEach(models, (product) => extras?.families && products[product].name),
  ];
  const firstPage = [...new Set([...varied, ...models])]
    .toSorted((a, b) => tierOf(b) - tierOf(a))
    .slice(0, FIRST_SHOWN);
  return [...new Set([...firstPage, ...models])].slice(0, top);
}

function firstOfEach(products: number[], keyOf: (product: number) => unknown): number[] {
  const seen = new Set();
  return products.filter((product) => seen.size < seen.add(keyOf(product) || ~product).size);
}

/** The product in each colour that has one of these offers, itself included. It is empty if there is no other. */
export function colourwaysOf({ offers: all, extras }: Bundle, offers: number[], product: number): number[] {
  const groups = extras?.colourGroups;
  if (!groups?.[product]) return [];
  const alike = new Set(offers.map((offer) => all[offer].product).filter((other) => groups[other] === groups[product]));
  return alike.size > 1 ? [...alike] : [];
}
