import { optionsText } from "../shop/product.ts";
import { keyOf } from "../lib/text.ts";
import type { FormerListing, KnownProduct, KnownVariant } from "./listedProduct.ts";

/** How a line of an order or a review names its product. Any part may be empty. */
export type ProductReference = Record<"product_id" | "handle" | "sku" | "name" | "variant" | "vendor", string> & {
  price: number | null;
};

export type ReferableProduct = KnownProduct & { vendor: string };

/**
 * `product` is set only where the mention fits one product and no other, and `variant` likewise. `fitting` are all
 * that its ids and its name could mean, before its price and the like have narrowed them to the `candidates`.
 */
export type ResolvedReference = {
  product?: ReferableProduct;
  variant: string | null;
  candidates: ReferableProduct[];
  fitting: ReferableProduct[];
};

/** `listing` is the product itself, or what it once was. */
type Offer = { product: ReferableProduct; listing: FormerListing; variant: KnownVariant };

const BEFORE_VARIANT = /\s[-–]\s/g;
/** A longer name is not searched for a title at its start. */
const MAX_NAME = 1000;

/** The surest part of a mention that finds anything gives the candidates, and its other parts narrow them. */
export function productMatcher(products: ReferableProduct[]): (mention: ProductReference) => ResolvedReference {
  const offers = products.flatMap((product) =>
    [product, ...product.former].flatMap((listing) =>
      listing.variants.map((variant) => ({ product, listing, variant })),
    ),
  );
  const index = (keyFor: (offer: Offer) => string | null, spelling = (text: string) => text) => {
    let groups: Map<string, Offer[]> | undefined;
    return (text: string) =>
      (text && (groups ??= Map.groupBy(offers, (offer) => spelling(keyFor(offer) ?? ""))).get(spelling(text))) || [];
  };
  const byId = index(({ listing }) => listing.id);
  const byLooseId = index(({ listing }) => listing.id, looseId);
  // An id made of options, such as "M / Red", names no product.
  const byVariantId = index(({ variant }) => (variant.id === optionsText(variant) ? null : variant.id), looseId);
  const bySku = index(({ variant }) => variant.sku, looseId);
  const byAddress = index(({ listing }) => listing.url, slugOf);
  const byTitle = index(({ listing }) => listing.name, wording);
  const vendors = new Set(products.map(({ vendor }) => wording(vendor)));

  function byName(name: string): Offer[] {
    const titled = titlesIn(name).map(({ title, options }) => ({ some: byTitle(title), fits: hasOptions(options) }));
    const whole = [
      ...byTitle(name),
      ...titled.flatMap(({ some, fits }) => some.filter(({ variant }) => fits(variant))),
    ];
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
    const fits = narrowed(
      found,
      others.map((some) => new Set(some)).map((some) => (offer) => some.has(offer)),
    );
    const left = narrowed(fits, [
      (offer) => vendor !== "" && hasVendor(offer),
      (offer) => variant !== "" && hasOptions(variant)(offer.variant),
      (offer) => price !== null && offer.variant.price === price,
      ({ product, listing }) => listing === product && product.status !== "gone",
    ]);
    const [fitting, candidates] = [fits, left].map((some) => [...new Set(some.map(({ product }) => product))]);
    const variants = new Set(left.map((offer) => offer.variant.id));
    // A match on the title alone is rejected if the line names another of the shop's brands.
    const disowned =
      coded.length === 0 &&
      vendor !== "" &&
      vendors.has(wording(vendor)) &&
      left.every((offer) => offer.product.vendor && !hasVendor(offer));
    // Another system's number may be one of ours by chance. Only a SKU or a handle outweighs the name of another product.
    const named = new Set(others.at(-1)?.map(({ product }) => product));
    const isSure = (product: ReferableProduct) =>
      named.has(product) || [...bySku(sku), ...byHandle].some((offer) => offer.product === product);
    if (named.size > 0 && !candidates.some(isSure))
      return { variant: null, candidates: [...candidates, ...named], fitting };
    const product = candidates.length === 1 && !disowned ? candidates[0] : undefined;
    const isPlain = product && product.variants.length > 1 && variants.size === 1;
    return { product, variant: isPlain ? left[0].variant.id : null, candidates, fitting };
  };
}

/** Shopify and WooCommerce write "Title - Variant", and a title may itself hold a dash. Longest title first. */
export function titlesIn(name: string): { title: string; options: string }[] {
  const cuts = [...name.slice(0, MAX_NAME).matchAll(BEFORE_VARIANT)].map(({ index: at }) => at).toReversed();
  return cuts.map((at) => ({ title: name.slice(0, at), options: name.slice(at + 3) }));
}

/** A test that nothing passes is skipped. */
function narrowed(offers: Offer[], tests: ((offer: Offer) => boolean)[]): Offer[] {
  return tests.reduce((some, test) => (some.some(test) ? some.filter(test) : some), offers);
}

function firstFound(text: string, ...searches: ((text: string) => Offer[])[]): Offer[] {
  return (
    searches
      .values()
      .map((search) => search(text))
      .find(({ length }) => length > 0) ?? []
  );
}

export function hasOptions(text: string): (variant: KnownVariant) => boolean {
  const parts = (options: string) => options.split(/[/,]/).map(wording).toSorted().join("/");
  const wanted = parts(text);
  return (variant) => parts(optionsText(variant)) === wanted;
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
