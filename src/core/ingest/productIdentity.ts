import { keyOf } from "../lib/text.ts";
import type { FormerListing, KnownProduct, ListedProduct } from "./listedProduct.ts";
import { looseId } from "./productMatcher.ts";

type Keys = (product: ListedProduct & Partial<KnownProduct>) => string[];

const skusOf = ({ variants }: FormerListing) => variants.flatMap(({ sku }) => sku || []);

const IDS: Keys = ({ id, former = [] }) => [id, ...former.map((listing) => listing.id)].map(looseId);
const SKUS: Keys = (product) => skusOf(product).map(looseId);
/** A title or a picture may be used again for something else, so it counts only if it moves within one update. */
const TITLE: Keys = ({ name, status }) => (status === "gone" ? [] : [keyOf(name)]);
const PICTURE: Keys = ({ image, status }) => (status === "gone" || !image ? [] : [image]);

/**
 * The stored products that a catalog lists under a new id, with that id. Each shares with its new listing an earlier
 * id or a SKU or, if the catalog `isWhole`, a title or a picture, which no other product on either side has.
 */
export function newIds(stored: KnownProduct[], listed: ListedProduct[], isWhole: boolean): Map<KnownProduct, string> {
  const [storedIds, listedIds] = [stored, listed].map((products) => new Set(products.map(({ id }) => id)));
  const renamed = new Map<KnownProduct, string>();
  const arrivals = new Set(listed.filter(({ id }) => !storedIds.has(id)));
  for (const keysOf of isWhole ? [IDS, SKUS, TITLE, PICTURE] : [IDS, SKUS]) {
    if (arrivals.size === 0) break;
    const [before, now] = [soleHolders(stored, keysOf), soleHolders(listed, keysOf)];
    for (const product of arrivals) {
      const [old, other] = new Set(keysOf(product).flatMap((key) => (now.get(key) && before.get(key)) ?? []));
      if (!old || other || listedIds.has(old.id) || renamed.has(old)) continue;
      renamed.set(old, product.id);
      arrivals.delete(product);
    }
  }
  return renamed;
}

/** Whether orders that name a product as it was listed before might no longer find it. */
export function dropsAName(before: FormerListing, now: FormerListing): boolean {
  const namesOf = (listing: FormerListing) =>
    new Set([listing.name, listing.url, ...skusOf(listing), ...listing.variants.map(({ id }) => id)]);
  return before.id !== now.id || !namesOf(before).isSubsetOf(namesOf(now).add(null));
}

/** The id that it was first imported under. */
export function firstId({ id, former }: KnownProduct): string {
  return former[0]?.id ?? id;
}

/** A key that several products have gives `undefined`. One that is gone yields to one that is listed. */
function soleHolders<T extends ListedProduct>(products: T[], keysOf: Keys): Map<string, T | undefined> {
  const holders = new Map<string, T | undefined>();
  const { listed = [], gone = [] } = Object.groupBy(products, ({ status }) => (status === "gone" ? "gone" : "listed"));
  for (const some of [gone, listed]) {
    const pairs = some.flatMap((product) => Array.from(new Set(keysOf(product)), (key) => ({ key, product })));
    for (const [key, [{ product }, other]] of Map.groupBy(pairs, (pair) => pair.key))
      holders.set(key, other ? undefined : product);
  }
  return holders;
}
