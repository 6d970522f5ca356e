import type { Unit } from "../../../walk/amount.ts";
import { readNumber } from "../../shop/cells.ts";
import type { Product, ProductCard } from "../../shop/product.ts";
import type { Catalog } from "../../shop/shop.ts";
import type { CatalogOffer } from "../../shop/facets.ts";
import { keyOf, naturally } from "../../lib/text.ts";
import { productFields } from "../../shop/fields.ts";
import { offersBeforeRules } from "./ruledOut.ts";
import { productSearch } from "../../shop/search.ts";

export type FieldChoice = { id: string; name: string; unit?: Unit };

const SHOWN = 20;

/** Finds products on sale, including those that a rule keeps out. */
export function searchOnSale(catalog: Catalog, typed: string): ProductCard[] {
  return productSearch(productsWithOffers(catalog, offersBeforeRules(catalog)))(typed, SHOWN).products;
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
