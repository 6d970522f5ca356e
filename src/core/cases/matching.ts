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

/** As in a finder, a filter or a must-have hides what fails it, and advice only moves it down. */
export function byStrictness({ features }: Items, wishes: Wish[]): { strict: Wish[]; advice: Wish[] } {
  const isAdvice = ({ feature }: Wish) => features.find(({ id }) => id === feature)?.answers?.must === false;
  return { strict: wishes.filter((wish) => !isAdvice(wish)), advice: wishes.filter(isAdvice) };
}

/** Gives those of these wishes for matches that a product misses. */
export function missesOf({ features }: Items, advice: Wish[]): (product: number) => Wish[] {
  const held = advice.map((wish) => features.find(({ id }) => id === wish.feature)?.ofProduct);
  return (product) => advice.filter((_, at) => !held[at]?.[product]);
}
