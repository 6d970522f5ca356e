import type { Unit } from "../../../walk/amount.ts";
import { readNumber } from "../../shop/cells.ts";
import { priceOf, type Product } from "../../shop/product.ts";
import type { Catalog } from "../../shop/shop.ts";
import type { CatalogOffer } from "../../shop/facets.ts";
import { keyOf, naturally, searchKey } from "../../lib/text.ts";
import { productFields } from "../../shop/fields.ts";
import { offersBeforeRules } from "./ruledOut.ts";

/** What the editors of rules and personas show of a product. */
export type ProductCard = Pick<Product, "id" | "name" | "image"> & { price?: number };

export type FieldChoice = { id: string; name: string; unit?: Unit };

const SHOWN = 20;

/** In the order of `ids`. One that the catalog lacks goes by its id. */
export function productCards({ products }: Catalog, ids: string[]): ProductCard[] {
  const wanted = new Set(ids);
  const known = new Map(products.flatMap((product) => (wanted.has(product.id) ? [[product.id, cardOf(product)]] : [])));
  return [...wanted].map((id) => known.get(id) ?? { id, name: id, image: null });
}

/** Products on sale whose name or id has every word of `search`; those whose name starts with it come first. */
export function findProducts(catalog: Catalog, search: string): ProductCard[] {
  const wanted = searchKey(search);
  const words = wanted.split(" ");
  const found = productsWithOffers(catalog, offersBeforeRules(catalog)).flatMap((product) => {
    const text = searchKey(`${product.name} ${product.id}`);
    return words.every((word) => text.includes(word)) ? { product, starts: Number(text.startsWith(wanted)) } : [];
  });
  return found
    .toSorted((a, b) => b.starts - a.starts)
    .slice(0, SHOWN)
    .map(({ product }) => cardOf(product));
}

export function fieldChoices(catalog: Catalog): FieldChoice[] {
  return [...productFields(catalog).values()]
    .flatMap(({ id, name, unit, prose }) => (prose ? [] : { id, name, unit }))
    .toSorted((a, b) => naturally(a.name, b.name));
}

/** What products on sale state of a field: its values, with how many products have each; or its lowest and highest number. */
export function statedValues(catalog: Catalog, id: string) {
  const field = productFields(catalog).get(id);
  const owners = new Map<string, { label: string; products: Set<number> }>();
  let [lowest, highest] = [Infinity, -Infinity];
  for (const [cell, offers] of Map.groupBy(offersBeforeRules(catalog), (offer) => field?.cellOf(offer) ?? "")) {
    const amount = readNumber(cell);
    if (amount !== undefined) [lowest, highest] = [Math.min(lowest, amount), Math.max(highest, amount)];
    for (const label of field && !field.unit ? field.itemsIn(cell) : []) {
      const owner = owners.get(keyOf(label)) ?? { label, products: new Set() };
      for (const { product } of offers) owner.products.add(product);
      owners.set(keyOf(label), owner);
    }
  }
  return {
    values: [...owners.values()]
      .map(({ label, products }) => ({ label, products: products.size }))
      .toSorted((a, b) => naturally(a.label, b.label)),
    span: lowest <= highest ? { lowest, highest } : undefined,
  };
}

export function productsWithOffers({ products }: Catalog, offers: CatalogOffer[]): Product[] {
  return Array.from(new Set(offers.map(({ product }) => product)), (product) => products[product]);
}

export function cardOf(product: Product): ProductCard {
  return { id: product.id, name: product.name, image: product.image, price: priceOf(product) };
}
