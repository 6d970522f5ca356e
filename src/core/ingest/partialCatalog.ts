import { keyOf } from "../lib/text.ts";
import { isSellable } from "../shop/product.ts";
import type { ListedProduct } from "./listedProduct.ts";

type ListedVariant = ListedProduct["variants"][number];

/** What a file has a column for. */
export type Stated = { status: boolean; stock: boolean; wasPrice: boolean };

/** Between two exports, a shop seldom drops more than this share of what it sells. */
const MUCH = 0.2;

/** Whether a catalog that lacks `missing` is more likely a part of the shop than all of it. */
export function lacksMuch(stored: ListedProduct[], missing: ListedProduct[]): boolean {
  return missing.filter(isSellable).length > Math.max(1, MUCH * stored.filter(isSellable).length);
}

/** A product after a correction, which leaves all that it does not mention: other variants, the picture, the stock. */
export function corrected(old: ListedProduct, fresh: ListedProduct, stated: Stated): ListedProduct {
  const [first, second] = fresh.variants;
  const namesNoVariant = !second && first.id === fresh.id && !first.sku;
  const twinOf = twinFinder(fresh.variants);
  const twins = old.variants.map((variant) => (namesNoVariant ? first : twinOf(variant)));
  const kept = old.variants.map((variant, at) => {
    const twin = twins[at];
    if (!twin) return variant;
    const hasOptions = Object.keys(twin.options).length > 0;
    return {
      ...(hasOptions ? twin : variant),
      sku: twin.sku ?? variant.sku,
      image: twin.image ?? variant.image,
      price: twin.price ?? variant.price,
      // A new price ends the old reduction.
      wasPrice:
        twin.wasPrice ??
        (twin.price === null || (twin.price === variant.price && !stated.wasPrice) ? variant.wasPrice : undefined),
      inStock: stated.stock ? twin.inStock : variant.inStock,
    };
  });
  return {
    ...withKnownAddresses(old, fresh),
    status: stated.status || fresh.status !== "active" ? fresh.status : old.status,
    variants: [...kept, ...fresh.variants.filter((variant) => !twins.includes(variant))],
  };
}

/** A product as its shop's site lists it, with what only a file had said of it. */
export function refreshed(old: ListedProduct, fresh: ListedProduct): ListedProduct {
  const twinOf = twinFinder(old.variants);
  const variants = fresh.variants.map((variant) => ({ ...variant, sku: variant.sku ?? twinOf(variant)?.sku ?? null }));
  return { ...withKnownAddresses(old, fresh), variants };
}

function withKnownAddresses(old: ListedProduct, fresh: ListedProduct): ListedProduct {
  return { ...fresh, url: fresh.url ?? old.url, image: fresh.image ?? old.image };
}

/** By id. A SKU will do for a variant that is listed without its options. */
function twinFinder(variants: ListedVariant[]): (variant: ListedVariant) => ListedVariant | undefined {
  const byId = new Map(variants.map((variant) => [keyOf(variant.id), variant]));
  const bare = variants.filter(({ sku, options }) => sku && Object.keys(options).length === 0);
  const bySku = new Map(bare.map((variant) => [variant.sku, variant]));
  return ({ id, sku }) => byId.get(keyOf(id)) ?? bySku.get(sku);
}
