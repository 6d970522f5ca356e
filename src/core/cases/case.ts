import type { Wish } from "../shop/wish.ts";

/** The active case: what is known so far of a visit. A wish on the product type gives an item its type. */
export type QueryCase<Product = number> = {
  general: Wish[];
  /** The wishes for each item sought, of which there may be several of one type. */
  items: Wish[][];
  bag: Product[];
  shopper: Wish[];
};

/** c = (tw, tb, u, nh, r) of Arslan et al. (2002, §2), less the steps taken, which are not scored. Rewards run from 0 to 1. */
export type Case<Product = number> = QueryCase<Product> & { rewards: number[]; reward: number };

export const EMPTY_CASE: QueryCase<never> = { general: [], items: [], bag: [], shopper: [] };

/** The five terms of equation 1. */
export const PARTS = ["wishes", "bags", "wishesToBag", "shopper", "reward"] as const;

export type CasePart = (typeof PARTS)[number];
export type ByCasePart = Record<CasePart, number>;

/** The reward is light, so that a good rating does not make up for a wish that differs. */
export const DEFAULT_WEIGHTS: ByCasePart = { wishes: 1, bags: 1, wishesToBag: 1, shopper: 1, reward: 0.25 };

export const REFERENCE_SIZE = 50;
/** A purchase that nobody rated is the least that counts as a like. */
export const PURCHASE_REWARD = 0.75;

export function wishGroups({ general, items }: QueryCase<unknown>): Wish[][] {
  return [general, ...items].filter((group) => group.length > 0);
}

/** Each part at its best for this query: one that the query says nothing about is 0 for every case. */
export function possibleParts(query: QueryCase<unknown>): ByCasePart {
  return {
    wishes: Number(wishGroups(query).length > 0),
    bags: Number(query.bag.length > 0),
    wishesToBag: Number(query.items.flat().length > 0),
    shopper: Number(query.shopper.length > 0),
    reward: 1,
  };
}

/** Picks the cases that are set aside to choose settings. */
export const HELD_OUT_SALT = 7;

export const MOST_ITEMS = 8;
/** In one group. */
export const MOST_WISHES = 1000;
