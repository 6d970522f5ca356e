import type { Bundle, Offer, Screen } from "./bundle.ts";

/** Of these offers (by index), those that one answer of a filter question allows. */
export function allowedBy(bundle: Bundle, offers: number[], screen: Screen, place: number): number[] {
  const { facet, answers } = bundle.questions[screen.question];
  return facet === undefined ? offers : withCodes(bundle, offers, facet, answers[screen.answers[place]].allows);
}

export function withCodes(bundle: Bundle, offers: number[], facet: number, codes: number[] | undefined): number[] {
  const wanted = new Set(codes);
  return offers.filter((offer) => wanted.has(bundle.facets[facet][offer]));
}

export function isFilter(bundle: Bundle, screen: Screen): boolean {
  return bundle.questions[screen.question].facet !== undefined;
}

/** The places of a screen's answers that leave something to buy. No other is shown, so there are no dead ends. */
export function openPlaces(bundle: Bundle, offers: number[], screen: Screen): number[] {
  const { facet, answers } = bundle.questions[screen.question];
  const left = facet !== undefined && new Set(offers.map((offer) => bundle.facets[facet][offer]));
  return screen.answers.flatMap((answer, place) =>
    !left || answers[answer].allows?.some((code) => left.has(code)) ? [place] : [],
  );
}

/** The products that have one of these offers, each with its cheapest. */
export function cheapestOffers(bundle: Bundle, offers: number[]): Map<number, Offer> {
  const cheapest = new Map<number, Offer>();
  for (const index of offers) {
    const offer = bundle.offers[index];
    const other = cheapest.get(offer.product);
    if (!other || (offer.price ?? Infinity) < (other.price ?? Infinity)) cheapest.set(offer.product, offer);
  }
  return cheapest;
}
