import type { Bundle } from "../../../walk/bundle.ts";
import { type PartBranch, type Part, PARTS_FORMAT, type Served } from "../../../walk/parts.ts";
import { range, sum } from "../../lib/numbers.ts";
import { forksOf, type Fork, forksIn, type Leaf, leavesIn, modelOf } from "./branches.ts";
import { BUNDLE_CUT } from "./bundleCut.ts";
import { partMaker, type PartPlan } from "./partOf.ts";

/** A product's scores weigh a fraction of the rest of it, so a part of scores is for this many times the products. */
const SCORES_PER_PRODUCT = 4;

/**
 * A finder as its first file has it. Products go in parts of about `size`, by branch, and each branch's scores in
 * another. A finder that does not open on a fork has a single part. `save` gives a part its address.
 */
export function inParts(bundle: Bundle, size: number, save: (part: Part) => string): Served {
  const root = forksOf(bundle, 2 * size);
  const [forks, leaves] = [forksIn(root), leavesIn(root)];
  const [products, steps] = [range(bundle.products.length), range(bundle.steps.length)];
  const isForked = root.next.length > 0;
  // Whatever is loaded may be ranked at any fork.
  const scored = forks.flatMap(({ path }) => path);
  const rest: PartPlan = { ranked: products, scored: steps, asked: steps, hasRest: true };
  const sample = (fork: Fork): PartPlan => ({
    products: fork.products,
    ranked: fork.products,
    scored,
    asked: fork.steps,
  });

  const plans = isForked
    ? productParts(bundle, leaves, size).map((some): PartPlan => ({ products: some, ranked: some, scored }))
    : [{ products, ...rest }];
  const homes: number[] = [];
  plans.forEach((plan, part) => plan.products?.forEach((product) => (homes[product] = part)));
  if (isForked) plans.push(rest);
  const all = range(plans.length);

  const scores = new Map<Leaf, number>();
  for (const some of isForked ? packed(leaves, SCORES_PER_PRODUCT * size, (leaf) => leaf.products.length) : []) {
    const asked = some.flatMap((leaf) => leaf.steps);
    const ranked = [...new Set(some.flatMap((leaf) => leaf.products))].toSorted((a, b) => a - b);
    for (const leaf of some) scores.set(leaf, plans.length);
    plans.push({ ranked, scored: asked, asked });
  }
  const branchOf = (from: Fork | Leaf): PartBranch =>
    "next" in from
      ? {
          parts: from === root ? [] : [plans.push(sample(from)) - 1],
          next: isForked ? Object.fromEntries(from.next.map(([place, to]) => [place, branchOf(to)])) : undefined,
          otherwise: branchOf(from.otherwise),
        }
      : { parts: [...new Set([...from.products.map((product) => homes[product]), scores.get(from) ?? 0])] };
  const start = branchOf(root);

  const partOf = partMaker(bundle, homes);
  const files = plans.map((plan, number) => save(partOf(plan, number)));
  return {
    ...BUNDLE_CUT.stays(bundle),
    format: PARTS_FORMAT,
    parts: { files, first: partOf(sample(root)), start, all, homes: [] },
  };
}

/** Each product is in one part, with those that the same leaves need, and with its other colours. */
function productParts(bundle: Bundle, leaves: Leaf[], size: number): number[][] {
  const { products, offers, facets } = bundle;
  const needing = products.map((): number[] => []);
  leaves.forEach((leaf, number) => leaf.products.forEach((product) => needing[product].push(number)));
  // Products of one type compress well side by side.
  const types = products.map(() => 0);
  offers.forEach(({ product }, offer) => (types[product] = facets[0]?.[offer] ?? 0));
  const firstLeaf = (product: number) => needing[product][0] ?? leaves.length;
  const ordered = range(products.length).toSorted((a, b) => firstLeaf(a) - firstLeaf(b) || types[a] - types[b]);

  const lots = [...Map.groupBy(ordered, (product) => needing[product].join()).values()].flatMap((alike) => {
    const cards = [...Map.groupBy(alike, (product) => modelOf(bundle, product)).values()];
    const even = Math.ceil(alike.length / Math.ceil(alike.length / size));
    return packed(cards, even, ({ length }) => length).map((some) => some.flat());
  });
  return packed(lots, size, ({ length }) => length).map((some) => some.flat());
}

/** Runs of neighbours that weigh at most `most` together. What weighs more stands alone. */
function packed<T>(items: T[], most: number, weightOf: (item: T) => number): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && sum([...run, item].map(weightOf)) <= most) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
