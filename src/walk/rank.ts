import type { Bundle } from "./bundle.ts";
import { effectsOf } from "./reasons.ts";
import { isStrict, productsMoved } from "./rules.ts";
import { type Position, stepOf } from "./walk.ts";

/** More than any two scores differ by. */
export const TIER = 2 ** 32;

/** Each product's belief plus the evidence of the answers given, before any rule; or that of each in `among`. */
export function scores(bundle: Bundle, position: Position, among?: number[]): Int32Array {
  const before = bundle.steps[stepOf(position)].scores ?? bundle.belief;
  // Damaged data may have a number here, which the constructor would take for a length.
  if (typeof before !== "object") throw new TypeError("scores");
  const totals = new Int32Array(among?.map((product) => before[product]) ?? before);
  for (const { weight, evidence } of effectsOf(bundle, position))
    if (evidence) for (let at = 0; at < totals.length; at++) totals[at] += weight * evidence[among ? among[at] : at];
  return totals;
}

/**
 * What products are ranked by: their scores with the boosts. Pins stand above all others and the buried below; of two
 * such rules, the one that came into force later has its way.
 */
export function rankingScores(bundle: Bundle, position: Position): (product: number) => number {
  const totals = scores(bundle, position);
  const tiers = new Int32Array(totals.length);
  position.rules.forEach((rule, order) => {
    if (isStrict(rule)) return;
    for (const product of productsMoved(bundle, position.offers, rule)) {
      if (rule.lift) totals[product] += rule.lift;
      else tiers[product] = rule.action === "pin" ? order + 1 : -1;
    }
  });
  return (product) => tiers[product] * TIER + totals[product];
}

/** The best `top` products that have one of the position's offers, as indexes into the bundle. Ties fall in id order. */
export function rank(
  bundle: Bundle,
  position: Position,
  top: number,
  scoreOf = rankingScores(bundle, position),
): number[] {
  let best: number[] = [];
  const trim = () => (best = best.toSorted((a, b) => scoreOf(b) - scoreOf(a)).slice(0, top));
  let floor = -Infinity;
  let last = -1;
  for (const offer of position.offers) {
    const { product } = bundle.offers[offer];
    if (product !== last && scoreOf(product) > floor && best.push(product) > 2 * top) floor = scoreOf(trim()[top - 1]);
    last = product;
  }
  return trim();
}
