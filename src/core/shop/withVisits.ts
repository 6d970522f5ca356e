import { placesById } from "./product.ts";
import type { Shop } from "./shop.ts";
import { julianDay } from "../lib/days.ts";
import type { Visit } from "./visit.ts";
import { withShoppers } from "./withShoppers.ts";

export const visitShopperId = (visit: string) => `visit:${visit}`;

/**
 * Adds visits to the training data. One that led to an order gives its answers to that order's shopper. One with no known order
 * is a shopper of its own, who likes what was carted. A click alone is no like: it says more of what was shown first.
 */
export function withVisits(shop: Shop, visits: Visit[]): Shop {
  const answered = visits
    .filter(({ turns }) => turns.some(({ chosen }) => chosen))
    .toSorted((a, b) => a.started - b.started);
  if (answered.length === 0) return shop;
  const buyers = new Set(
    visits.filter(({ orders, undone }) => orders.length > 0 || undone).map(({ visitor }) => visitor),
  );
  const withoutOrder = answered.filter((visit) => !buyers.has(visit.visitor) && likedIn(visit).length > 0);

  const productOf = placesById(shop.products);
  const known = shop.shopperIds.length;
  const likes = withoutOrder.flatMap((visit, place) =>
    likedIn(visit).flatMap((id) => {
      const product = productOf.get(id);
      return product === undefined
        ? []
        : { shopper: known + place, product, rating: NaN, day: julianDay(1000 * visit.started) };
    }),
  );

  const ordering = answered.filter(({ orders }) => orders.length > 0);
  const wanted = new Set(ordering.map(({ shopper }) => shopper));
  const shopperOf = new Map<string | null, number>();
  shop.shopperIds.forEach((id, shopper) => wanted.has(id) && shopperOf.set(id, shopper));

  const ids = withoutOrder.map(({ id }) => visitShopperId(id));
  return {
    ...withShoppers(shop, ids, likes),
    visits: [
      ...ordering.flatMap(({ shopper: id, turns }) => {
        const shopper = shopperOf.get(id);
        return shopper === undefined ? [] : { shopper, turns };
      }),
      ...withoutOrder.map(({ turns }, place) => ({ shopper: known + place, turns })),
    ],
  };
}

/** Where the finder has no cart button, a visit that is known to have ended in an order likes what it opened. */
function likedIn({ carted, clicked, bought }: Visit): string[] {
  return carted.length === 0 && bought ? clicked : carted;
}
