import { type Bundle, type Screen, SCORE_PER_NAT } from "./bundle.ts";
import { withCodes } from "./fitting.ts";
import { holds, rulesOn } from "./rules.ts";
import type { Position } from "./walk.ts";

/** One answer (a place on the screen of one turn), and the score that it gave a product. A filter that it fits gives 0. */
export type Reason = {
  turn: number;
  place: number;
  ticked: boolean;
  lift: number;
  /** What may be said of it: the product `fits` on the catalog's or the merchandiser's word, or is `often` chosen for it. */
  basis?: "fits" | "often";
};

/** What one answer adds to the score of each product: `weight * evidence[product]`. */
export type Effect = Omit<Reason, "lift" | "basis"> & { weight: number; evidence?: number[] };

/** Every answer chosen, and every box left empty that says something. Scores and reasons are both made of these. */
export function effectsOf(bundle: Bundle, { turns, offers }: Position): Effect[] {
  return turns.flatMap(({ screen, reply }, turn) => {
    const { facet, answers } = bundle.questions[screen.question];
    return screen.answers.flatMap((index, place) => {
      const answer = answers[index];
      const ticked = !!reply?.includes(place);
      let evidence = ticked ? answer.evidence : answer.unticked;
      let weight = screen.weights[place];
      if (!reply || !(ticked || evidence)) return [];
      if (facet !== undefined && answer.prefers) {
        evidence = bundle.products.map(() => 0);
        weight = SCORE_PER_NAT;
        for (const offer of withCodes(bundle, offers, facet, answer.prefers))
          evidence[bundle.offers[offer].product] = 1;
      }
      return { turn, place, ticked, weight, evidence };
    });
  });
}

/** Why a product stands where it does, the strongest lift first. */
export function reasonsFor(bundle: Bundle, position: Position, product: number): Reason[] {
  return effectsOf(bundle, position)
    .map(({ weight, evidence, ...effect }): Reason => {
      const lift = evidence ? weight * evidence[product] : 0;
      const { screen } = position.turns[effect.turn];
      const { facet, answers } = bundle.questions[screen.question];
      const { matches, often } = answers[screen.answers[effect.place]];
      const fits =
        facet === undefined
          ? (matches && holds(matches, product)) || isRuledIn(bundle, position, product, screen, effect.place)
          : !matches || holds(matches, product);
      const chosen = lift > 0 && (!matches || (often && holds(often, product)));
      return { ...effect, lift, basis: effect.ticked ? (fits ? "fits" : chosen ? "often" : undefined) : undefined };
    })
    .toSorted((a, b) => b.lift - a.lift);
}

/** A rule that requires, pins or boosts a product for an answer is the merchandiser's word that it suits. */
function isRuledIn(bundle: Bundle, { offers }: Position, product: number, screen: Screen, place: number): boolean {
  return rulesOn(bundle, screen, [place]).some(
    (rule) =>
      rule.action !== "exclude" &&
      rule.action !== "bury" &&
      offers.some((offer) => bundle.offers[offer].product === product && holds(rule, offer)),
  );
}
