import { formatAmount, type Unit } from "../../walk/amount.ts";
import { sum } from "../numbers.ts";
import { type Answer, MIN_SHOPPERS } from "./question.ts";

type Amounts = readonly { amount: number; count: number }[];

const RANGES = 5;

/** Ranges that hold about as many shoppers each, with edges that a person would say. `amounts` is lowest first. */
export function rangeAnswers(amounts: Amounts, unit: Unit): Answer[] {
  const edges = withoutThinRanges(amounts.length <= RANGES + 1 ? everyGap(amounts) : roundQuantiles(amounts), amounts);
  if (edges.length === 0) return [];
  const whole = amounts.every(({ amount }) => Number.isInteger(amount));
  const years = whole && !unit.before && !unit.after && amounts.every(({ amount }) => amount >= 1900 && amount <= 2100);
  const say = (amount: number, around = unit) =>
    formatAmount(amount, around, { useGrouping: !years, maximumFractionDigits: 10 });

  const label = (from: number | undefined, below: number | undefined) => {
    const inside = amounts.filter(({ amount }) => amount >= (from ?? -Infinity) && amount < (below ?? Infinity));
    if (inside.length === 1 && amounts.length <= 2 * RANGES) return say(inside[0].amount);
    if (from === undefined) return `${years ? "Before" : "Under"} ${say(edges[0])}`;
    if (below === undefined) return `${say(from)} or ${years ? "later" : "more"}`;
    if (whole && below - from === 1) return say(from);
    return `${say(from, { ...unit, after: "" })} to ${whole ? say(below - 1) : `under ${say(below)}`}`;
  };
  return [undefined, ...edges].map((from, index) => {
    const below = edges.at(index);
    return { id: `range:${from ?? ""}..${below ?? ""}`, label: label(from, below), below };
  });
}

function everyGap(amounts: Amounts): number[] {
  return amounts.slice(1).map(({ amount }) => amount);
}

function roundQuantiles(amounts: Amounts): number[] {
  const shoppers = sum(amounts.map(({ count }) => count));
  const whole = amounts.every(({ amount }) => Number.isInteger(amount));
  const indexAt = (share: number) => {
    let passed = 0;
    return amounts.findIndex(({ count }) => (passed += count) >= share * shoppers);
  };
  const edges = new Set<number>();
  for (let cut = 1; cut < RANGES; cut++) {
    const low = Math.min(indexAt((cut - 0.3) / RANGES), amounts.length - 2);
    const high = Math.max(indexAt((cut + 0.3) / RANGES), low + 1);
    const edge = roundest(amounts[low].amount, amounts[high].amount, amounts[indexAt(cut / RANGES)].amount);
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

function withoutThinRanges(edges: number[], amounts: Amounts): number[] {
  const between = (from: number, below: number) =>
    sum(amounts.map(({ amount, count }) => (amount >= from && amount < below ? count : 0)));
  const kept: number[] = [];
  for (const edge of edges) {
    if (Math.min(between(kept.at(-1) ?? -Infinity, edge), between(edge, Infinity)) >= MIN_SHOPPERS) kept.push(edge);
  }
  return kept;
}
