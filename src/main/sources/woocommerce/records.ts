import { z } from "zod";
import { withoutName } from "../files/privacy.ts";
import type { NamedCells } from "../files/reading/grid.ts";
import { plainText } from "../files/reading/plainText.ts";
import { type Cells, recordOf } from "../shopReading.ts";

const text = z.string().nullish();
const terms = z.array(z.object({ name: z.string(), slug: text })).default([]);

/** A variation has this shape too. */
export const product = z.object({
  id: z.int(),
  name: z.string(),
  sku: text,
  permalink: text,
  short_description: text,
  description: text,
  prices: z.object({
    price: z.union([z.string(), z.number()]).nullish(),
    regular_price: z.union([z.string(), z.number()]).nullish(),
    currency_code: text,
    currency_minor_unit: z.int().min(0).max(10),
  }),
  is_purchasable: z.boolean().optional(),
  is_in_stock: z.boolean(),
  average_rating: text,
  review_count: z.int().optional(),
  images: z.array(z.object({ src: z.string() })).default([]),
  categories: z.array(z.object({ id: z.int(), name: z.string() })).default([]),
  tags: terms,
  brands: terms,
  attributes: z.array(z.object({ name: z.string(), terms })).default([]),
  /** A value is a term's slug, or null for "any". */
  variations: z
    .array(z.object({ id: z.int(), attributes: z.array(z.object({ name: z.string(), value: text })) }))
    .default([]),
});

export const category = z.object({ id: z.int(), name: z.string(), parent: z.int() });

/** The reviewer's name is only taken out of the text, and is kept no longer than that. */
export const review = z
  .object({
    id: z.int(),
    product_id: z.int(),
    rating: z.number().nullish(),
    review: z.string(),
    reviewer: text,
    date_created: z.string(),
  })
  .transform(({ reviewer, ...rest }) => ({ ...rest, review: withoutName(plainText(rest.review), reviewer ?? "") }));

type Product = z.infer<typeof product>;
type Category = z.infer<typeof category>;

/** As in WooCommerce's own export, a record for each product and for each variation. `products` has best-sellers first. */
export function productRecords(products: Product[], variations: Product[], categories: Category[]): NamedCells[] {
  const variationOf = new Map(variations.map((variation) => [variation.id, variation]));
  const pathOf = pathFinder(categories);
  return products.flatMap((parent, place) => {
    const own = recordOf({
      ...offerCells(parent),
      name: parent.name,
      permalink: parent.permalink,
      "short description": parent.short_description,
      description: parent.description,
      categories: listOf(parent.categories.map(pathOf)),
      tags: listOf(parent.tags.map(({ name }) => name)),
      ...(parent.brands.length > 0 && { brands: parent.brands[0].name }),
      "sales rank": place + 1,
      "review count": parent.review_count,
      "average rating": parent.review_count ? parent.average_rating : "",
      ...pairCells(parent.attributes.map(({ name, terms: all }) => [name, listOf(all.map((term) => term.name))])),
    });
    const labelOf = (name: string, slug: string) =>
      parent.attributes.find((each) => each.name === name)?.terms.find((term) => term.slug === slug)?.name ?? slug;
    const offers = parent.variations.flatMap(({ id, attributes }) => {
      const variation = variationOf.get(id);
      if (!variation) return [];
      return recordOf({
        ...offerCells(variation),
        // One that has no SKU of its own is listed with its parent's.
        sku: variation.sku === parent.sku ? "" : variation.sku,
        parent: `id:${parent.id}`,
        ...pairCells(attributes.map(({ name, value }) => [name, value ? labelOf(name, value) : ""])),
      });
    });
    return [own, ...offers];
  });
}

export function reviewRecord({
  product_id,
  rating,
  review: written,
  date_created,
}: z.infer<typeof review>): NamedCells {
  return recordOf({ product_id, rating: rating || "", "published review": written, date: date_created });
}

function offerCells({ id, sku, prices, is_purchasable, is_in_stock, images }: Product): Cells {
  const { price, regular_price: regular, currency_code: currency, currency_minor_unit: decimals } = prices;
  // A product with no price is listed at 0.
  const hasPrice = Number(price) > 0 || is_purchasable;
  return {
    id,
    sku,
    parent: "",
    price: hasPrice ? Number(price) / 10 ** decimals : "",
    "regular price": Number(regular) / 10 ** decimals || "",
    currency,
    is_in_stock,
    is_purchasable,
    image: images.at(0)?.src,
  };
}

function pairCells(pairs: string[][]): Cells {
  return Object.fromEntries(
    pairs.flatMap(([name, value], at) => [
      [`attribute ${at + 1} name`, name],
      [`attribute ${at + 1} value`, value],
      [`attribute ${at + 1} visible`, "yes"],
    ]),
  );
}

function listOf(items: string[]): string {
  return items.map((item) => item.replaceAll(",", "\\,")).join(", ");
}

/** "Clothing > Hoodies". */
function pathFinder(categories: Category[]): (leaf: Pick<Category, "id" | "name">) => string {
  const byId = new Map(categories.map((each) => [each.id, each]));
  return ({ id, name }) => {
    const above = new Set<Category>();
    for (let next = byId.get(byId.get(id)?.parent ?? 0); next && !above.has(next); next = byId.get(next.parent))
      above.add(next);
    return [name, ...Array.from(above, (each) => each.name)].toReversed().join(" > ");
  };
}
