import { choicesWhere, LIKED_FROM, observedScale } from "./likes.ts";
import { placesById } from "./product.ts";
import type { Shop } from "./shop.ts";
import type { Wish } from "./wish.ts";
import { withShoppers } from "./withShoppers.ts";

/** A case that the merchandiser retained, as training reads it. Rewards run from 0 to 1. */
export type RetainedCase = {
  row: number;
  wishes: Wish[];
  bag: string[];
  rewards: number[];
  /** The ids that the shopper whom it began from may have in a `Shop`, likeliest first. None if it was typed in. */
  shopperIds: string[];
};

/** The person of a case that was typed in. */
export const NOBODY = -1;

/**
 * Adds retained cases, oldest first, to the training data. Each gets a row of its own, so that its wishes go with its
 * products alone, but is no new person: it has the id of the shopper whom it began from, and so the same fold, and it
 * takes the place of what that shopper had thought of the same products.
 */
export function withRetained(shop: Shop, cases: RetainedCase[]): Shop {
  if (cases.length === 0) return shop;
  const first = shop.shopperIds.length;
  const wanted = new Set(cases.flatMap(({ shopperIds }) => shopperIds));
  const rowOf = new Map<string, number>();
  shop.shopperIds.forEach((id, shopper) => wanted.has(id) && rowOf.set(id, shopper));
  const ids = cases.map(
    ({ row, shopperIds }) => shopperIds.find((id) => rowOf.has(id)) ?? shopperIds.at(-1) ?? `kept:${row}`,
  );
  // Someone who is not in the data, such as a visitor who only clicked, is still one person.
  const people = cases.map(({ shopperIds }, at) =>
    shopperIds.length === 0 ? NOBODY : (rowOf.get(ids[at]) ?? first + ids.indexOf(ids[at])),
  );

  const placeOf = placesById(shop.products);
  const pair = (shopper: number, product: number) => shopper * shop.products.length + product;
  const latest = new Map<number, { shopper: number; product: number; reward: number }>();
  cases.forEach(({ bag, rewards }, at) =>
    bag.forEach((id, place) => {
      const [shopper, product] = [first + at, placeOf.get(id)];
      if (product !== undefined)
        latest.set(pair(people[at] === NOBODY ? shopper : people[at], product), {
          shopper,
          product,
          reward: rewards[place],
        });
    }),
  );

  const { shoppers, products, ratings, scale = observedScale(ratings) } = shop.choices;
  const [lowest, highest] = scale;
  const hasScale = highest > lowest;
  const choices = [...latest.values()]
    .filter(({ reward }) => hasScale || reward >= LIKED_FROM)
    .map(({ reward, ...choice }) => ({
      ...choice,
      rating: hasScale ? lowest + reward * (highest - lowest) : NaN,
      day: NaN,
    }));
  const others = choicesWhere(shop.choices, (choice) => !latest.has(pair(shoppers[choice], products[choice])));
  return {
    ...withShoppers({ ...shop, choices: { ...others, scale } }, ids, choices),
    visits: [...(shop.visits ?? []), ...cases.map(({ wishes }, at) => ({ shopper: first + at, turns: [], wishes }))],
    retained: { first, people },
  };
}

export function isRetained({ retained }: Pick<Shop, "retained">, shopper: number): boolean {
  return retained !== undefined && shopper >= retained.first;
}

/** Whom a row stands for. Only people count towards the five that a public score must rest on. */
export function personOf({ retained }: Pick<Shop, "retained">, shopper: number): number {
  return retained && shopper >= retained.first ? retained.people[shopper - retained.first] : shopper;
}

/** How many people these rows stand for, up to `most`. */
export function countPeople(
  shop: Pick<Shop, "retained" | "shopperIds">,
  counts: (shopper: number) => boolean,
  most = Infinity,
): number {
  const met = new Uint8Array(shop.shopperIds.length);
  let people = 0;
  for (let shopper = 0; shopper < met.length && people < most; shopper++) {
    const person = personOf(shop, shopper);
    if (person === NOBODY || met[person] || !counts(shopper)) continue;
    met[person] = 1;
    people++;
  }
  return people;
}

/** What is left likes no product twice for one person, so its likes of a product count people. */
export function withoutTypedCases(shop: Pick<Shop, "retained">, shoppers: number[]): number[] {
  return shop.retained ? shoppers.filter((shopper) => personOf(shop, shopper) !== NOBODY) : shoppers;
}
