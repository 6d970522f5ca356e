import type { Bundle, BundleProduct } from "./bundle.ts";

export type Companions = { products: BundleProduct[] };

/** `index` is its place in the bundle, which a product from outside the finder lacks. */
export type Companion = { product: BundleProduct; price?: number; index?: number };

/** What shoppers put in one bag with this product, best first. */
export function goesWellWith(_bundle: Bundle, _product: number): Companion[] {
  return [];
}

/** The products that are nearest to this one among `offers`, nearest first. */
export function moreLikeThis(_bundle: Bundle, _product: number, _offers: number[]): Companion[] {
  return [];
}
