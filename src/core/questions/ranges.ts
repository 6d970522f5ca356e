import { rowsIn } from "../shop/attribute.ts";
import { sum } from "../lib/numbers.ts";
import type { Answer } from "./question.ts";
import { type Amounts, type Scale, rangeLabel, amountLabel } from "../lib/scale.ts";

const RANGES = 7;
/** An edge may move past this share of shoppers to be round. Two that meet become one. */
const LEEWAY = 0.1;

/** A few numbers are an answer each; many become round ranges. Each answer holds at least `least`. */
export function numberAnswers(amounts: Amounts, scale: Scale, least: number, ranges = RANGES): Answer[] {
  const edges =
    amounts.length <= RANGES ? amounts.slice(1).map(({ amount }) => amount) : roundQuantiles(amounts, ranges);
  return rangeAnswers(withoutThinRanges(edges, amounts, least), scale).map((answer, index, answers) => {
    const inside = amounts.filter(
      ({ amount }) => amount >= (answers[index - 1]?.below ?? -Infinity) && amount < (answer.below ?? Infinity),
    );
    return inside.length === 1 && amounts.length <= 2 * RANGES
      ? { ...answer, label: amountLabel(inside[0].amount, scale) }
      : answer;
  });
}

export function rangeAnswers(edges: number[], scale: Scale): Answer[] {
  if (edges.length === 0) return [];
  return [undefined, ...edges].map((from, index) => rangeOf(from, edges.at(index), scale));
}

export function rangeOf(from: number | undefined, below: number | undefined, scale: Scale): Answer {
  const id = `${scale.ceiling ? "upto" : "range"}:${from ?? ""}..${below ?? ""}`;
  return { id, label: rangeLabel(from, below, scale), below };
}

/** Edges that a person would say, between ranges that hold about as many each. */
export function roundQuantiles(amounts: Amounts, ranges: number): number[] {
  if (amounts.length < 2) return [];
  const shoppers = rowsIn(amounts);
  const whole = amounts.every(({ amount }) => Number.isInteger(amount));
  const indexAt = (share: number) => {
    let passed = 0;
    return amounts.findIndex(({ count }) => (passed += count) >= share * shoppers);
  };
  const edges = new Set<number>();
  for (let cut = 1; cut < ranges; cut++) {
    const low = Math.min(indexAt(cut / ranges - LEEWAY), amounts.length - 2);
    const high = Math.max(indexAt(cut / ranges + LEEWAY), low + 1);
    const edge = roundest(amounts[low].amount, amounts[high].amount, amounts[indexAt(cut / ranges)].amount);
    edges.add(whole ? Math.ceil(edge) : edge);
  }
  return [...edges].toSorted((a, b) => a - b);
}

/** The roundest number above `low` and up to `high`; of several, the nearest to `ideal`. */
function roundest(low: number, high: number, ideal: number): number {
  const largest = Math.ceil(Math.log10(Math.max(Math.abs(low), Math.abs(high))));
  for (let power = largest; power > largest - 12; power--) {
    for (const step of [10 ** power, 10 ** power / 2]) {
      const nearest = Math.round(ideal / step);
      const multiples = [nearest, nearest + 1, nearest - 1].map((times) => Number((times * step).toPrecision(13)));
      const edge = multiples.find((multiple) => multiple > low && multiple <= high);
      if (edge !== undefined) return edge;
    }
  }
  return high;
}

export function withoutThinRanges(edges: number[], amounts: Amounts, least: number): number[] {
  const between = (from: number, below: number) =>
    sum(amounts.map(({ amount, count }) => (amount >= from && amount < below ? count : 0)));
  const kept: number[] = [];
  for (const edge of edges) {
    if (Math.min(between(kept.at(-1) ?? -Infinity, edge), between(edge, Infinity)) >= least) kept.push(edge);
  }
  return kept;
}
