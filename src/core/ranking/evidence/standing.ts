import { indexOfMax, range, sum } from "../../lib/numbers.ts";
import { searchKey } from "../../lib/text.ts";
import { readNumber, readYesNo } from "../../shop/cells.ts";
import { cellOf } from "../../shop/column.ts";
import { typeAttributeOf } from "../../shop/facets.ts";
import { isSellable, priceOf } from "../../shop/product.ts";
import { typeWords } from "../../shop/productTypes.ts";
import type { Shop } from "../../shop/shop.ts";

const COUNT =
  /\b(reviews?|ratings?) ?count\b|\b(number|num|total) (of )?(reviews|ratings)$|^(reviews|total sales|units sold|bewertungen|avaliacoes|resenas)$/;
/** The best-seller is 1. */
const RANK = /^(sales|best ?sellers?|popularity) rank$/;
const RATING = /^((product|average|avg|review|customer|star) )*rating( value| average)?$/;
const LABELS = /\b(tags?|badges?|labels?|ribbons?|collections?|category|categories)$/;
const BEST_SELLER =
  /\b(best|top) ?(sell(ers?|ing)|rated)\b|\bmost popular\b|\b(mas|mais) vendid|\bmeilleures? ventes?\b|\bmeistverkauft/;
const SAMPLE_SIZE = /\b(mini(ature|atura)?|travel size|sample|sachet)\b/i;
const VARIATION = new RegExp(
  String.raw`\(.*?\)|[-–|]? ?\b\d[\d.,]* ?(ml|cl|l|g|gm|kg|oz|lbs?|gallons?|pack|pcs)\b|${SAMPLE_SIZE.source}`,
  "gi",
);

/** In nats. All the signs together count for less than one answer that a product matches. */
const MOST_FROM_SIGNS = 0.5;
const MAIN_GOODS = 0.05;
const ACCESSORY = -2;
const REPEAT = -1.5;
/** A type is an accessory if its products cost less than this share of the main goods' price. */
const ACCESSORY_PRICE = 0.3;
/** With less than these shares of the catalog and of the earnings, a type is one line among many, and the rest no accessories. */
const LEAST_MAIN = 0.08;
const LEAST_EARNED = 0.35;

/**
 * In nats, what the catalog itself says of each product's place before any answer: main goods stand above
 * accessories, and while there are few orders, a sales rank, review counts, ratings and best-seller tags break ties.
 */
export function standingOf(shop: Shop, chances: Float64Array): number[] {
  const trust = 1 / (1 + shop.choices.products.length / shop.products.length);
  const [signs, types] = [popularitySigns(shop), typeStandings(shop, chances, trust)];
  const repeats = repeatsIn(shop, signs);
  return signs.map(
    (sign, product) => MOST_FROM_SIGNS * trust * sign + (types.get(product) ?? 0) + (repeats.has(product) ? REPEAT : 0),
  );
}

/** Products that nobody has chosen, and that are another's name in a different size or shade. They would crowd the top. */
function repeatsIn({ products, choices }: Shop, signs: number[]): Set<number> {
  const chosen = new Set(choices.products);
  const families = Map.groupBy(
    range(products.length).filter((product) => isSellable(products[product])),
    (product) => searchKey(products[product].name.replaceAll(VARIATION, "").replaceAll(/\p{P}/gu, " ")) || product,
  );
  const lead = (product: number) =>
    Number(chosen.has(product)) + signs[product] - Number(SAMPLE_SIZE.test(products[product].name));
  return new Set(
    [...families.values()]
      .flatMap((family) =>
        family
          .toSorted((a, b) => lead(b) - lead(a) || (priceOf(products[b]) ?? 0) - (priceOf(products[a]) ?? 0))
          .slice(1),
      )
      .filter((product) => !chosen.has(product)),
  );
}

/** From 0 to 1. */
function popularitySigns({ products, productAttributes }: Shop): number[] {
  const rows = range(products.length);
  const signs = productAttributes.flatMap((attribute) => {
    const name = searchKey((attribute.column ?? attribute.name).replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));
    const read = (value: (cell: string) => number, weight: number) => {
      const values = attribute.values.map(value);
      const levels = [...new Set(rows.map((row) => values[attribute.codes[row]]))].toSorted((a, b) => a - b);
      const placeOf = new Map(levels.map((level, place) => [level, place / (levels.length - 1)]));
      const of = (row: number) => placeOf.get(values[attribute.codes[row]]) ?? 0;
      return levels.length > 1 ? [{ weight, of }] : [];
    };
    if (COUNT.test(name)) return read((cell) => readNumber(cell) ?? 0, 2);
    if (RANK.test(name)) return read((cell) => -(readNumber(cell) ?? Infinity), 4);
    if (RATING.test(name)) return read((cell) => readNumber(cell) ?? 0, 1);
    if (/^(is )?(best ?seller|featured)\??$/.test(name)) return read((cell) => Number(readYesNo(cell) ?? false), 2);
    return LABELS.test(name) ? read((cell) => Number(BEST_SELLER.test(searchKey(cell))), 2) : [];
  });
  const whole = sum(signs.map(({ weight }) => weight)) || 1;
  return rows.map((row) => sum(signs.map(({ weight, of }) => weight * of(row))) / whole);
}

/** The main goods are the type that earns most. Types go by their last word here, so all bikes are one. */
function typeStandings(
  { products, productAttributes }: Shop,
  chances: Float64Array,
  trust: number,
): Map<number, number> {
  const attribute = typeAttributeOf(productAttributes);
  if (!attribute) return new Map();
  const prices = products.map((product) => priceOf(product) ?? 0);
  const priced = range(products.length).filter((product) => prices[product] > 0);
  const types = [...Map.groupBy(priced, (product) => typeWords(cellOf(attribute, product)).at(-1))].map(
    ([noun, own]) => ({
      noun,
      own,
      price: own.map((product) => prices[product]).toSorted((a, b) => a - b)[Math.floor(own.length / 2)],
      earnings: sum(own.map((product) => chances[product] * prices[product])),
    }),
  );
  const main = types.at(indexOfMax(types.map(({ earnings }) => earnings)));
  if (!main) return new Map();
  const cheap = types.filter(({ price }) => price < ACCESSORY_PRICE * main.price);
  const isSets = /^(kit|set|bundl|combo|pack)$/.test(main.noun ?? "");
  const hasAccessories =
    !isSets &&
    main.earnings >= LEAST_EARNED * sum(types.map(({ earnings }) => earnings)) &&
    main.own.length >= LEAST_MAIN * priced.length;
  return new Map(
    types.flatMap((type) => {
      const standing = hasAccessories && cheap.includes(type) ? ACCESSORY : type === main ? MAIN_GOODS * trust : 0;
      return type.own.map((product): [number, number] => [product, standing]);
    }),
  );
}
