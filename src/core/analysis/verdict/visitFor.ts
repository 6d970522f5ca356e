import type { Bundle } from "../../../walk/bundle.ts";
import { isFilter, ticksAny } from "../../../walk/fitting.ts";
import { rank, rankingScores } from "../../../walk/rank.ts";
import { isOpen, openPlaces, type Position, type Reply, start } from "../../../walk/walk.ts";
import { sum } from "../../lib/numbers.ts";
import { advancer } from "../../publish/advancer.ts";

/** An answer helps if it does more for the product than for this many of the leaders. */
const RIVALS = 12;

/** Gives where the visit ends of a shopper who wants just this product, and takes each answer that brings it forward. */
export function visitorFor(bundle: Bundle): (product: number) => Position {
  const [first, advance] = [start(bundle), advancer(bundle)];
  return (product) => {
    const onwards = (position: Position): Position => {
      const [screen] = position.pending;
      const boxes = ticksAny(bundle, screen);
      const tried = (reply: Reply) => {
        const next = advance(position, reply);
        return {
          reply,
          next,
          behind: isOffered(bundle, next, product) ? howFarBehind(bundle, next, product) : Infinity,
        };
      };
      const narrows = isFilter(bundle, screen) || bundle.questions[screen.question].must;
      let best = tried(boxes ? [] : null);
      for (const place of narrows ? openPlaces(bundle, position) : helpfulPlaces(bundle, position, product)) {
        const reply = [...(boxes ? (best.reply ?? []) : []), place].toSorted((a, b) => a - b);
        const other = isOpen(bundle, position, reply) ? tried(reply) : best;
        if (other.behind < best.behind) best = other;
      }
      return best.next;
    };
    let position = first;
    while (position.pending.length > 0) position = onwards(position);
    return position;
  };
}

/** The open answers that bring a product nearer to the leaders, the most helpful first. */
export function helpfulPlaces(bundle: Bundle, position: Position, product: number): number[] {
  const [screen] = position.pending;
  const rivals = rank(bundle, position, RIVALS).filter((rival) => rival !== product);
  return openPlaces(bundle, position)
    .map((place) => {
      const { evidence, unticked } = bundle.questions[screen.question].answers[screen.answers[place]];
      const gain = (whose: number) => (evidence?.[whose] ?? 0) - (unticked?.[whose] ?? 0);
      return { place, help: screen.weights[place] * (rivals.length * gain(product) - sum(rivals.map(gain))) };
    })
    .filter(({ help }) => help > 0)
    .toSorted((a, b) => b.help - a.help)
    .map(({ place }) => place);
}

export function isOffered(bundle: Bundle, { offers }: Position, product: number): boolean {
  return offers.some((offer) => bundle.offers[offer].product === product);
}

/** The products ahead of it, with its lead or its gap to the best of the others as a fraction that breaks ties. */
export function howFarBehind(bundle: Bundle, position: Position, product: number): number {
  const scoreOf = rankingScores(bundle, position);
  const own = scoreOf(product);
  let [ahead, gap, last] = [0, -Infinity, -1];
  for (const offer of position.offers) {
    const other = bundle.offers[offer].product;
    if (other === last || other === product) continue;
    last = other;
    const lead = scoreOf(other) - own;
    ahead += Number(lead > 0);
    gap = Math.max(gap, lead);
  }
  return ahead + Math.atan(gap) / Math.PI;
}
