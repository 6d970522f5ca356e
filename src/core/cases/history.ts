import type { Attribute } from "../shop/attribute.ts";
import { range } from "../lib/numbers.ts";
import { placesById } from "../shop/product.ts";
import type { Catalog } from "../shop/shop.ts";
import type { Visit } from "../shop/visit.ts";
import { type Case, PURCHASE_REWARD } from "./case.ts";
import { type Lists, inverted, listAt, listsWriter, sizeOf } from "./lists.ts";

/** A retained case as it is stored: products go by id. `steps` say how it came about. */
export type KeptCase = Case<string> & { steps: string[] };

/** `owner` is the row of the shopper whom it began from, and `order` the id of the order. */
export type StoredCase = KeptCase & { row: number; owner: number | null; order?: string };

/** All that becomes cases. Shoppers go by their row, products by their place in the catalog. */
export type CaseSources = {
  catalog: Catalog;
  successors: number[];
  shoppers: { rows: number[]; ids: string[] };
  shopperAttributes: Attribute[];
  /** The keys of the shopper attributes that were imported as wishes. */
  wishKeys: string[];
  /** A rating runs from 0 to 1, or is NaN. */
  reviews: { rows: number[]; shoppers: number[]; products: number[]; ratings: Float64Array; texts: (string | null)[] };
  orders: Orders & { rows: number[] };
  visits: Visit[];
  kept: StoredCase[];
};

export const CASE_KINDS = ["review", "order", "visit", "kept"] as const;

/** Where a case is stored: a visit by its id, and the others by their row. */
export type CaseRef = { kind: (typeof CASE_KINDS)[number]; id: string };

/** Past orders, in columns. A guest's shopper is -1, and an unknown day NaN. A bag has its products in order, by place. */
export type Orders = { ids: string[]; shoppers: Int32Array; days: Float64Array; bags: Lists };

/**
 * The orders, and as one more for each retained case, the products that it rates as well as a purchase. One that
 * revises the order it began from takes that order's place, or its products would count twice.
 */
export function withKept(orders: Orders, kept: StoredCase[], { products }: Catalog): Orders {
  if (kept.length === 0) return orders;
  const placeOf = placesById(products);
  const [ids, shoppers, days] = [[...orders.ids], [...orders.shoppers], [...orders.days]];
  const revised = new Map<number, number[]>();
  for (const { row, order, bag, rewards } of kept) {
    const placed = (some: string[]) => some.flatMap((id) => placeOf.get(id) ?? []).toSorted((a, b) => a - b);
    const source = order === undefined ? -1 : orders.ids.indexOf(order);
    const revises = source >= 0 && placed(bag).some((product) => listAt(orders.bags, source).includes(product));
    revised.set(revises ? source : ids.length, placed(bag.filter((_, at) => rewards[at] >= PURCHASE_REWARD)));
    if (revises) continue;
    ids.push(`kept:${row}`);
    shoppers.push(-1);
    days.push(NaN);
  }
  const writer = listsWriter();
  for (const order of range(ids.length)) writer.push(revised.get(order) ?? listAt(orders.bags, order));
  return { ids, shoppers: Int32Array.from(shoppers), days: Float64Array.from(days), bags: writer.finish() };
}

/** A larger order is a shop stocking up, and says little about what goes with what. */
const LARGEST_BAG = 50;

/** Whether an order shows what goes with what. */
export function isBag({ bags }: Orders, order: number): boolean {
  return sizeOf(bags, order) > 1 && sizeOf(bags, order) <= LARGEST_BAG;
}

/** The bags of these orders and, for each of so many products, the bags that hold it. */
export function indexedBags(orders: Orders, used: number[], products: number): { bags: Lists; holders: Lists } {
  const writer = listsWriter();
  for (const order of used) writer.push(listAt(orders.bags, order));
  const bags = writer.finish();
  return { bags, holders: inverted(bags, products) };
}
