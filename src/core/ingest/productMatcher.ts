import { optionsText } from "../shop/product.ts";
import { keyOf } from "../lib/text.ts";
import type { ListedProduct } from "./listedProduct.ts";

/** How a line of an order or a review names its product. Any part may be empty. */
export type Mention = Record<"product_id" | "handle" | "sku" | "name" | "variant" | "vendor", string> & {
  price: number | null;
};

export type Matchable = ListedProduct & { row: number; vendor: string };

/** `product` is set only where the mention fits one product and no other. */
export type Match = { product?: Matchable; candidates: Matchable[] };

type Offer = { product: Matchable; variant: ListedProduct["variants"][number] };

const BEFORE_VARIANT = /\s[-–]\s/g;
/** A longer name is not searched for a title at its start. */
const MAX_NAME = 1000;

/** The surest part of a mention that finds anything gives the candidates, and its other parts narrow them. */
export function productMatcher(products: Matchable[]): (mention: Mention) => Match {
  const offers = products.flatMap((product) => product.variants.map((variant) => ({ product, variant })));
  const index = (keyFor: (offer: Offer) => string | null, spelling = (text: string) => text) => {
    let groups: Map<string, Offer[]> | undefined;
    return (text: string) =>
      (text && (groups ??= Map.groupBy(offers, (offer) => spelling(keyFor(offer) ?? ""))).get(spelling(text))) || [];
  };
  const byId = index(({ product }) => product.id);
  const byLooseId = index(({ product }) => product.id, looseId);
  // An id made of options, such as "M / Red", names no product.
  const byVariantId = index(({ variant }) => (variant.id === optionsText(variant) ? null : variant.id), looseId);
  const bySku = index(({ variant }) => variant.sku, looseId);
  const byAddress = index(({ product }) => product.url, slugOf);
  const byTitle = index(({ product }) => product.name, wording);
  const vendors = new Set(products.map(({ vendor }) => wording(vendor)));

  /** Shopify and WooCommerce write "Title - Variant", and a title may itself hold a dash. */
  function byName(name: string): Offer[] {
    const cuts = [...name.slice(0, MAX_NAME).matchAll(BEFORE_VARIANT)].map(({ index: at }) => at).toReversed();
    const titled = cuts.map((at) => ({ some: byTitle(name.slice(0, at)), variant: name.slice(at + 3) }));
    const whole = [...byTitle(name), ...titled.flatMap(({ some, variant }) => some.filter(hasOptions(variant)))];
    return whole.length > 0 ? whole : (titled.find(({ some }) => some.length > 0)?.some ?? []);
  }

  return ({ product_id: id, handle, sku, name, variant, vendor, price }) => {
    const byHandle = firstFound(slugOf(handle), byId, byLooseId, byAddress);
    const coded = [
      firstFound(id, byId, byLooseId, byVariantId, bySku),
      byHandle,
      firstFound(sku, bySku, byVariantId, byLooseId),
    ].filter(({ length }) => length > 0);
    const [found, ...others] = [...coded, byName(name)];
    const hasVendor = ({ product }: Offer) => wording(product.vendor) === wording(vendor);
    const tests = [
      ...others.map((some) => new Set(some)).map((some) => (offer: Offer) => some.has(offer)),
      (offer: Offer) => vendor !== "" && hasVendor(offer),
      (offer: Offer) => variant !== "" && hasOptions(variant)(offer),
      (offer: Offer) => price !== null && offer.variant.price === price,
    ];
    const left = tests.reduce((some, test) => (some.some(test) ? some.filter(test) : some), found);
    const candidates = [...new Set(left.map(({ product }) => product))];
    // A match on the title alone is rejected if the line names another of the shop's brands.
    const disowned =
      coded.length === 0 &&
      vendor !== "" &&
      vendors.has(wording(vendor)) &&
      left.every((offer) => offer.product.vendor && !hasVendor(offer));
    // Another system's number may be one of ours by chance. Only a SKU or a handle outweighs the name of another product.
    const named = new Set(others.at(-1)?.map(({ product }) => product));
    const isSure = (product: Matchable) =>
      named.has(product) || [...bySku(sku), ...byHandle].some((offer) => offer.product === product);
    if (named.size > 0 && !candidates.some(isSure)) return { candidates: [...candidates, ...named] };
    return { product: candidates.length === 1 && !disowned ? candidates[0] : undefined, candidates };
  };
}

function firstFound(text: string, ...searches: ((text: string) => Offer[])[]): Offer[] {
  return (
    searches
      .values()
      .map((search) => search(text))
      .find(({ length }) => length > 0) ?? []
  );
}

function hasOptions(text: string): (offer: Offer) => boolean {
  const parts = (options: string) => options.split(/[/,]/).map(wording).toSorted().join("/");
  const wanted = parts(text);
  return ({ variant }) => parts(optionsText(variant)) === wanted;
}

function wording(text: string): string {
  return keyOf(text.normalize("NFKC").replaceAll(/[‘’]/g, "'").replaceAll(/[“”]/g, '"').replaceAll("–", "-"));
}

/** The last part of an address, or a handle as it is. */
function slugOf(address: string): string {
  return address.split(/[?#]/)[0].split("/").findLast(Boolean) ?? "";
}

/** An id without the case and leading zeros that a spreadsheet may have lost, or the ".0" that it may have added. */
export function looseId(id: string): string {
  return id
    .toLowerCase()
    .replace(/^(\d+)\.0$/, "$1")
    .replace(/^0+(?=\d+$)/, "");
}
