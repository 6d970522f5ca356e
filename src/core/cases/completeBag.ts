import { Matrix, solve } from "ml-matrix";
import { addScaled, dot, normalise, range } from "../lib/numbers.ts";
import type { Progress } from "../lib/progress.ts";
import { bagSignals, type OpenBag, SIGNALS } from "./bagSignals.ts";
import { HELD_OUT_SALT } from "./case.ts";
import type { Items } from "./items.ts";
import { listAt } from "./lists.ts";
import { highest } from "./highest.ts";
import { shuffled } from "../lib/hash.ts";
import { type Orders, isBag } from "./history.ts";

/** One hidden product: the signals of the likeliest products, and its place among them. */
type HeldOutItem = { candidates: Float64Array[]; answer: number };

/** The weights of a shop with too few orders to say otherwise. */
const USUAL = {
  popular: 0.5,
  similarBags: 0.5,
  together: 1,
  togetherLift: 1,
  types: 0.25,
  season: 0.25,
  weekday: 0.25,
  sameDay: 0.25,
};
const UNTUNED = Float64Array.from(SIGNALS, (signal) => USUAL[signal]);
/** How firmly they are held to. */
const PENALTY = 5;
const HELD_OUT = 0.2;
const MOST_HELD_OUT = 1000;
/** Every product is scored for each order that is held out, so a large catalog gets fewer of them. */
const MOST_SCORES = 4_000_000;
const HIDDEN_PER_BAG = 3;
const MOST_CANDIDATES = 40;
const ROUNDS = 6;

export type BagCompleter = ReturnType<typeof bagCompleter>;

/** Gives a function that ranks `candidates` as the next product of a bag, by weights that suit the shop's own orders. */
export function bagCompleter(items: Items, orders: Orders, progress: Progress) {
  const all = shuffled(range(orders.ids.length), orders.ids, HELD_OUT_SALT);
  const weights = fitted(heldOutItems(items, orders, all, progress));
  const signalsOf = bagSignals(items, orders, all);
  return (bag: OpenBag, candidates: number[], top: number) => best(signalsOf(bag), weights, bag, candidates, top);
}

function best(
  signals: Float64Array[],
  weights: Float64Array,
  bag: OpenBag,
  candidates: number[],
  top: number,
): number[] {
  const scores = new Float64Array(signals[0].length);
  signals.forEach((signal, at) => addScaled(scores, signal, weights[at]));
  for (const held of bag.products) scores[held] = -Infinity;
  return highest(scores, candidates, top).filter((product) => scores[product] > -Infinity);
}

/** Sets some orders aside, and hides their products in turn from a model fitted on the others. */
function heldOutItems(items: Items, orders: Orders, all: number[], progress: Progress): HeldOutItem[] {
  const heldOut = all
    .slice(0, HELD_OUT * all.length)
    .filter((order) => isBag(orders, order))
    .slice(0, Math.min(MOST_HELD_OUT, MOST_SCORES / items.products.length));
  const isHeldOut = new Set(heldOut);
  const signalsOf = bagSignals(
    items,
    orders,
    all.filter((order) => !isHeldOut.has(order)),
  );
  const everything = range(items.products.length);
  return heldOut
    .toSorted((a, b) => (orders.days[a] || 0) - (orders.days[b] || 0))
    .flatMap((order, done) => {
      progress("Trying settings on past orders", done / heldOut.length);
      const products = [...listAt(orders.bags, order)];
      return range(Math.min(HIDDEN_PER_BAG, products.length)).flatMap((turn) => {
        const hidden = products[(done + turn) % products.length];
        const bag = { products: products.filter((product) => product !== hidden), day: orders.days[order] };
        const signals = signalsOf(bag);
        const likeliest = best(signals, UNTUNED, bag, everything, MOST_CANDIDATES);
        const candidates = likeliest.map((product) => Float64Array.from(signals, (signal) => signal[product]));
        return likeliest.includes(hidden) ? [{ candidates, answer: likeliest.indexOf(hidden) }] : [];
      });
    });
}

/** A conditional logit, by Newton's method: the weights under which the hidden products are likeliest. */
function fitted(examples: HeldOutItem[]): Float64Array {
  const weights = UNTUNED.slice();
  const size = weights.length;
  for (let round = 0; round < ROUNDS; round++) {
    const slope = UNTUNED.map((untuned, at) => PENALTY * (untuned - weights[at]));
    const curve = range(size).map((row) => Float64Array.from(weights, (_, column) => (row === column ? PENALTY : 0)));
    for (const { candidates, answer } of examples) {
      const chances = normalise(Float64Array.from(candidates, (signals) => Math.exp(dot(signals, weights))));
      const mean = new Float64Array(size);
      candidates.forEach((signals, at) => addScaled(mean, signals, chances[at]));
      addScaled(slope, candidates[answer], 1);
      addScaled(slope, mean, -1);
      curve.forEach((row, signal) => {
        candidates.forEach((signals, at) => addScaled(row, signals, chances[at] * signals[signal]));
        addScaled(row, mean, -mean[signal]);
      });
    }
    const step = solve(new Matrix(curve), Matrix.columnVector(slope)).to1DArray();
    // Far from the optimum, a full step can overshoot it.
    addScaled(weights, Float64Array.from(step), 1 / Math.max(1, 2 * Math.hypot(...step)));
  }
  return weights;
}
