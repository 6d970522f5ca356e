import { type Items, shortfalls } from "./items.ts";
import type { Wish } from "../shop/wish.ts";

/** How far each variant is from a wish; 0 if it meets it. */
export function variantShortfall({ features }: Items, wish: Wish): (variant: number) => number {
  const feature = features.find(({ id }) => id === wish.feature);
  if (!feature) return () => 1;
  const byValue = shortfalls(feature, wish);
  return (variant) => byValue[feature.ofVariant[variant]];
}

/** Of these variants, those that meet every wish: "size M" and "under $100" must be true of the same one. */
export function matching(items: Items, variants: number[], wishes: Wish[]): number[] {
  const judges = wishes.map((wish) => variantShortfall(items, wish));
  return variants.filter((variant) => judges.every((judge) => judge(variant) === 0));
}

export function productsOf(items: Items, variants: number[]): number[] {
  return [...new Set(variants.map((variant) => items.variants[variant].product))];
}
