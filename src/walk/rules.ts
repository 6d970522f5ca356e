import type { Bundle, Screen } from "./bundle.ts";

export type RuleAction = "require" | "exclude" | "pin" | "boost" | "bury";

/** Offers by index, four to a letter: the low bits of `@` to `O`, starting at the offer `from`. */
export type OfferSet = {
  from: number;
  bits: string;
  /** In a finder that comes in parts, in place of the bits: "1" for each offer that it holds. */
  held?: string[];
};

/** Comes into force on reaching `step`, or with any of `answers`, each a question and one of its answers. */
export type BundleRule = OfferSet & {
  action: RuleAction;
  /** The score that a boost adds. */
  lift?: number;
  step?: number;
  answers?: [number, number][];
};

export type OfferTest = (offer: number) => boolean;

export function holds({ from, bits, held }: OfferSet, offer: number): boolean {
  const at = offer - from;
  if (held) return held[offer] === "1";
  return at >= 0 && at < 4 * bits.length && ((bits.charCodeAt(at >> 2) >> (at & 3)) & 1) > 0;
}

export function isStrict({ action }: { action: RuleAction }): boolean {
  return action === "require" || action === "exclude";
}

export function rulesAt({ rules = [] }: Bundle, step: number | undefined): BundleRule[] {
  return rules.filter((rule) => step !== undefined && rule.step === step);
}

export function rulesOn({ rules = [] }: Bundle, screen: Screen, reply: number[] | null): BundleRule[] {
  return rules.filter(({ answers }) =>
    answers?.some(
      ([question, answer]) => question === screen.question && reply?.includes(screen.answers.indexOf(answer)),
    ),
  );
}

/** What the requires and excludes among these rules ask of an offer. */
export function testsOf(rules: BundleRule[]): OfferTest[] {
  return rules.filter(isStrict).map((rule) => {
    const wanted = rule.action === "require";
    return (offer) => holds(rule, offer) === wanted;
  });
}

/** The offers that these rules leave: of all, whatever the shopper has filtered on, or of those given. */
export function allowedOffers(
  bundle: Bundle,
  rules: BundleRule[],
  // A finder that comes in parts has holes for the offers that are not loaded.
  offers = bundle.offers.map((_, offer) => offer).filter(() => true),
): number[] {
  return testsOf(rules).reduce((left, test) => left.filter(test), offers);
}

/** The products that a pin or boost moves have one of `offers` in its set; those that a bury moves have no other. */
export function productsMoved(bundle: Bundle, offers: number[], rule: BundleRule): number[] {
  const moved: number[] = [];
  for (let at = 0; at < offers.length;) {
    if (!holds(rule, offers[at++])) continue;
    const { product } = bundle.offers[offers[at - 1]];
    const owns = (place: number) => bundle.offers[offers[place]]?.product === product;
    let all = at < 2 || !owns(at - 2);
    for (; at < offers.length && owns(at); at++) all &&= holds(rule, offers[at]);
    if (all || rule.action !== "bury") moved.push(product);
  }
  return moved;
}
