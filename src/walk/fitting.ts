import type { Bundle, Offer, Screen } from "./bundle.ts";
import type { OfferTest } from "./rules.ts";

/** Of these offers (by index), those that one answer of a filter question allows. */
export function allowedBy(bundle: Bundle, offers: number[], screen: Screen, place: number): number[] {
  return isFilter(bundle, screen) ? offers.filter(fitTest(bundle, screen, place)) : offers;
}

/** Whether an answer allows an offer. Only a filter's answers turn any away. */
export function fitTest(bundle: Bundle, screen: Screen, place: number): OfferTest {
  const { facet, answers } = bundle.questions[screen.question];
  return facet === undefined ? () => true : codeTest(bundle.facets[facet], answers[screen.answers[place]].allows);
}

export function withCodes(bundle: Bundle, offers: number[], facet: number, codes: number[] | undefined): number[] {
  return offers.filter(codeTest(bundle.facets[facet], codes));
}

function codeTest(cells: number[], codes: number[] = []): OfferTest {
  const wanted = new Uint8Array(codes.reduce((a, b) => Math.max(a, b), 0) + 1);
  for (const code of codes) wanted[code] = 1;
  return (offer) => wanted[cells[offer]] === 1;
}

export function isFilter(bundle: Bundle, screen: Screen): boolean {
  return bundle.questions[screen.question].facet !== undefined;
}

export function ticksAny(bundle: Bundle, screen: Screen): boolean {
  return bundle.questions[screen.question].kind === "tick-any";
}

/** The products that have one of these offers, each with its cheapest. Naming the `products` wanted is far quicker. */
export function cheapestOffers(bundle: Bundle, offers: number[], products?: number[]): Map<number, Offer> {
  const wanted = new Uint8Array(bundle.products.length).fill(products ? 0 : 1);
  for (const product of products ?? []) wanted[product] = 1;
  const cheapest = new Map<number, Offer>();
  for (const index of offers) {
    const offer = bundle.offers[index];
    if (!wanted[offer.product]) continue;
    const other = cheapest.get(offer.product);
    // At one price, the offer that the product's own picture shows comes first.
    if (
      !other ||
      (offer.price === other.price
        ? other.image && !offer.image
        : (offer.price ?? Infinity) < (other.price ?? Infinity))
    )
      cheapest.set(offer.product, offer);
  }
  return cheapest;
}
