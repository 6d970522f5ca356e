import type { Bundle, BundleProduct, Offer } from "./bundle.ts";
import { cheapestOffers, isFilter } from "./fitting.ts";
import { allowedOffers, type BundleRule, rulesAt, rulesOn } from "./rules.ts";
import type { Position } from "./walk.ts";

export type Companions = {
  /** Per product of the bundle: what five or more shoppers bought with it, or its type. Numbers past the bundle's go on into `products`. */
  bags: number[][];
  /** Per product of the bundle: the nearest others. */
  alike: number[][];
  /** What comes from outside the finder, its offers, and what the rules say of those. */
  products: BundleProduct[];
  offers: Offer[];
  rules: BundleRule[];
  /** The ids of those with a variant that a rule bars. Their offers name no options, so no cart can keep to it. */
  limited?: string[];
};

/** `index` is its place in the bundle, which a product from outside the finder lacks. */
export type Companion = { product: BundleProduct; price?: number; index?: number };

/** What shoppers put in one bag with this product, best first. The shopper's filters do not apply to it, but the rules do. */
export function goesWellWith(bundle: Bundle, product: number, position: Position): Companion[] {
  const outside = { ...bundle, ...bundle.companions };
  const inside = cheapestOffers(bundle, allowedOffers(bundle, position.rules));
  // Nothing is known of whether a product from outside the finder meets a must-have.
  const insists = position.turns.some(({ screen, reply }) => reply?.length && bundle.questions[screen.question].must);
  const others = cheapestOffers(outside, insists ? [] : allowedOffers(outside, rulesMet(outside, position)));
  return (bundle.companions?.bags[product] ?? []).flatMap((index) => {
    const beyond = index - bundle.products.length;
    if (beyond < 0) return offered(bundle, inside, index);
    return offered(outside, others, beyond).map((companion) => ({ ...companion, index: undefined }));
  });
}

/** The products that are nearest to this one among `offers`, nearest first. */
export function moreLikeThis(bundle: Bundle, product: number, offers: number[]): Companion[] {
  const cheapest = cheapestOffers(bundle, offers);
  return (bundle.companions?.alike[product] ?? []).flatMap((index) => offered(bundle, cheapest, index));
}

/** The rules that a shopper's way has set off. A filter passed unasked counts as each answer that leads the same way. */
export function rulesMet(bundle: Bundle, { path, turns }: Position): BundleRule[] {
  const passed = path.flatMap((step, at) => {
    const { screen, next } = bundle.steps[step];
    if (!screen || !isFilter(bundle, screen) || turns.some((turn) => turn.screen === screen)) return [];
    return { screen, reply: next.flatMap((following, place) => (following === path[at + 1] ? place : [])) };
  });
  return [
    ...path.flatMap((step) => rulesAt(bundle, step)),
    ...[...turns, ...passed].flatMap(({ screen, reply }) => rulesOn(bundle, screen, reply)),
  ];
}

function offered({ products }: Bundle, cheapest: Map<number, Offer>, index: number): Companion[] {
  const offer = cheapest.get(index);
  return offer ? [{ product: products[index], price: offer.price, index }] : [];
}
