import { range } from "../lib/numbers.ts";
import { keyOf } from "../lib/text.ts";
import { isSellable, placesById, type Product } from "./product.ts";
import type { Shop } from "./shop.ts";

/** The merchandiser's decision on whether one product, by id, is the new model of another. */
export type Succession = { old: string; successor: string; confirmed: boolean };

/** A model year, "v2", "Mk III", or a small number at the end. */
const EDITION = /\b(?:(?:19|20)\d\d(?:\/\d\d)?|(?:v|mk ?|gen ?)\d+|(?:mk ?)?(?:ii|iii|iv)$|\d(?:\.0)?$)\b|'\d\d\b/g;
const ROMAN = ["ii", "iii", "iv"];

/** Credits each old model's orders and reviews to its newest confirmed successor. */
export function withSuccessors(shop: Shop, successions: Succession[]): Shop {
  if (!successions.some(({ confirmed }) => confirmed)) return shop;
  const successorOf = successorPlaces(shop.products, successions);
  return {
    ...shop,
    choices: { ...shop.choices, products: shop.choices.products.map((product) => successorOf[product]) },
    reviewTexts: shop.reviewTexts.map((review) => ({ ...review, product: successorOf[review.product] })),
  };
}

/** For each product, the place of its newest confirmed successor, or its own. */
export function successorPlaces(products: Product[], successions: Succession[]): number[] {
  const successors = confirmedSuccessors(successions);
  const placeOf = placesById(products);
  return products.map(({ id }, place) => placeOf.get(lineOf(id, successors).at(-1) ?? id) ?? place);
}

/** Whether confirming this would make a product its own successor. */
export function goesInCircle({ old, successor }: Succession, others: Succession[]): boolean {
  return lineOf(successor, confirmedSuccessors(others)).includes(old);
}

/**
 * Products that look like the next edition of another: the same name but for a later year or number. The old one
 * must have a history to hand on and be off sale, since the "2" and the "3" of a range often sell side by side.
 */
export function likelySuccessions(products: Product[], choices: Int32Array, decided: Succession[]): Succession[] {
  const editions = products.map(({ name }) => editionOf(name));
  const isDecided = (old: string, successor: string) =>
    decided.some((each) => each.old === old && (each.confirmed || each.successor === successor));
  return [...Map.groupBy(range(products.length), (product) => editions[product].model).values()].flatMap((family) => {
    const [newest, ...rivals] = family
      .filter((product) => isSellable(products[product]))
      .toSorted((a, b) => editions[b].number - editions[a].number);
    if (newest === undefined || editions[rivals[0]]?.number === editions[newest].number) return [];
    return family
      .filter(
        (product) =>
          choices[product] > 0 && !isSellable(products[product]) && editions[product].number < editions[newest].number,
      )
      .map((product) => ({ old: products[product].id, successor: products[newest].id, confirmed: false }))
      .filter(({ old, successor }) => !isDecided(old, successor));
  });
}

function editionOf(name: string): { model: string; number: number } {
  const key = keyOf(name);
  const mark = key.match(EDITION)?.at(-1)?.replace(/^mk ?/, "") ?? "";
  const number = ROMAN.includes(mark) ? ROMAN.indexOf(mark) + 2 : Number(/\d+/.exec(mark)?.[0] ?? 0);
  return {
    model: key
      .replaceAll(EDITION, "")
      .replaceAll(/[^\p{L}\d]+/gu, " ")
      .trim(),
    number,
  };
}

function confirmedSuccessors(successions: Succession[]): Map<string, string> {
  return new Map(successions.filter(({ confirmed }) => confirmed).map(({ old, successor }) => [old, successor]));
}

/** A product and its successors, oldest first. */
function lineOf(id: string, successors: Map<string, string>): string[] {
  const line = new Set([id]);
  for (const member of line) line.add(successors.get(member) ?? member);
  return [...line];
}
