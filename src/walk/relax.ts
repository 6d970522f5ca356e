import type { Bundle } from "./bundle.ts";
import { fitTest } from "./fitting.ts";
import { allowedOffers } from "./rules.ts";
import type { Position } from "./walk.ts";

/** A position without some of the shopper's filter answers; `dropped` are their places among the turns. */
export type Relaxation = { dropped: number[]; position: Position };

/**
 * The smallest sets of a shopper's wishes whose dropping leaves an offer that is `available`, best first: the fewest,
 * then the latest, since a finder asks what matters most first. The rules stay in force, even those of a dropped answer.
 */
export function relaxations(
  bundle: Bundle,
  position: Position,
  available: (offer: number) => boolean = () => true,
): Relaxation[] {
  const tests = position.turns.map(({ screen, reply }) => reply?.length && fitTest(bundle, screen, reply[0]));
  const ways = new Map<string, Relaxation>();
  for (const offer of allowedOffers(bundle, position.rules).filter(available)) {
    const dropped = tests.flatMap((fits, turn) => (fits && !fits(offer) ? turn : []));
    const way = ways.get(dropped.join()) ?? { dropped, position: { ...position, offers: [] } };
    ways.set(dropped.join(), way);
    way.position.offers.push(offer);
  }
  const all = [...ways.values()];
  return all
    .filter((way) => !all.some((other) => other !== way && other.dropped.every((turn) => way.dropped.includes(turn))))
    .filter(({ dropped }) => dropped.length > 0)
    .toSorted((a, b) => a.dropped.length - b.dropped.length || b.dropped[0] - a.dropped[0]);
}
