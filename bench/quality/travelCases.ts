// Usage: node bench/quality/travelCases.ts FILE, where FILE is the Travel case base as a flat table with a "hotel" column.
// The holidays are real offers. The wishes are SIMULATED: each case states a seeded part of its own holiday.
import { inferType } from "../../src/core/shop/attribute.ts";
import { cellOf } from "../../src/core/shop/column.ts";
import { DEFAULT_WEIGHTS, EMPTY_CASE, PURCHASE_REWARD } from "../../src/core/cases/case.ts";
import { addCase, caseWriter } from "../../src/core/cases/caseBase.ts";
import { itemsOf, productValue } from "../../src/core/cases/items.ts";
import { rankItems } from "../../src/core/cases/rankItems.ts";
import { referenceSet, scan } from "../../src/core/cases/referenceSet.ts";
import { suggestItems } from "../../src/core/cases/suggestItems.ts";
import { wishFor } from "../../src/core/cases/wish.ts";
import { hashOf } from "../../src/core/lib/hash.ts";
import { range, sum } from "../../src/core/lib/numbers.ts";
import { seededRandom } from "../../src/core/lib/random.ts";
import { readTable } from "../../src/main/sources/files/readTable.ts";
import { sourceFile } from "../../src/main/sources/files/sourceFile.ts";
import { idColumn } from "../../src/main/sources/files/table.ts";
import { NO_UNIT } from "../../src/walk/amount.ts";
import { quietly } from "../../src/core/lib/progress.ts";
import type { Wish } from "../../src/core/shop/wish.ts";

const FOLDS = 5;
const SEEDS = [1, 2, 3];
const STATED = 0.3;

const table = readTable(sourceFile(process.argv[2]), quietly);
const [ids, hotels, prices, kinds] = ["case_id", "hotel", "price", "holiday_type"].map((name) => idColumn(table, name));
const rows = range(ids.codes.length);
const items = itemsOf({
  currency: NO_UNIT,
  products: rows.map((row) => {
    const variant = { id: "", options: {}, price: Number(cellOf(prices, row)), inStock: null };
    return {
      id: cellOf(ids, row),
      name: cellOf(hotels, row),
      status: "active",
      url: null,
      image: null,
      variants: [variant],
    };
  }),
  productAttributes: table.columns
    .filter((column) => ![ids, hotels, prices].includes(column))
    .map((column) => ({ ...column, type: inferType(column) })),
});

/** The chance that a shopper states a feature. Where it differs, the weights have something to find. */
const SIMULATIONS: Record<string, (row: number, feature: string, seed: number) => number> = {
  "all features alike": () => STATED,
  "by kind of holiday": (row, feature, seed) =>
    (hashOf(cellOf(kinds, row) + feature, seed) / 2 ** 32) ** (1 / STATED - 1),
};

function wishesOf(chanceOf: (row: number, feature: string) => number, seed: number): Wish[][] {
  const random = seededRandom(seed);
  return rows.map((row) =>
    items.features.flatMap((feature) => {
      const value = productValue(feature, row);
      if (random() >= chanceOf(row, feature.id)) return [];
      // A budget lies up to a quarter above what was paid.
      return feature.role === "price"
        ? { feature: feature.id, to: Number(value) * (1 + random() / 4) }
        : (wishFor(feature.id, value) ?? []);
    }),
  );
}

/** For each held-out case, and each contestant, the reciprocal rank of its hotel. */
function contest(wishes: Wish[][], fold: number): Record<string, number>[] {
  const isHeldOut = (row: number) => hashOf(cellOf(ids, row)) % FOLDS === fold;
  const writer = caseWriter(items, []);
  const sold = new Int32Array(hotels.values.length);
  for (const row of rows.filter((each) => !isHeldOut(each))) {
    const past = {
      ...EMPTY_CASE,
      items: [wishes[row]],
      bag: [row],
      rewards: [PURCHASE_REWARD],
      reward: PURCHASE_REWARD,
    };
    addCase(writer, past, hashOf(cellOf(ids, row), 1));
    sold[hotels.codes[row]]++;
  }
  const base = writer.finish();
  const bySales = (a: number, b: number) =>
    sold[hotels.codes[b]] - sold[hotels.codes[a]] || hashOf(cellOf(hotels, a)) - hashOf(cellOf(hotels, b));
  const bestSellers = rows.toSorted(bySales);
  return rows.filter(isHeldOut).map((row) => {
    const neighbours = referenceSet(base, scan(base, { ...EMPTY_CASE, items: [wishes[row]] }), DEFAULT_WEIGHTS);
    const { ranked, votes, weights } = suggestItems(items, neighbours, {
      wishes: wishes[row],
      bag: [],
      available: rows,
    });
    const fitting = ranked.map(({ product }) => product);
    const equal = rankItems(
      items,
      fitting,
      votes,
      weights.map(() => 1),
    ).map(({ product }) => product);
    const score = (offers: number[]) =>
      1 / ([...new Set(offers.map((offer) => hotels.codes[offer]))].indexOf(hotels.codes[row]) + 1);
    return {
      dynamic: score(fitting),
      equal: score(equal),
      "best-sellers that fit": score(fitting.toSorted(bySales)),
      "best-sellers": score(bestSellers),
    };
  });
}

console.log("Mean reciprocal rank of the hotel, with simulated wishes");
console.table(
  Object.entries(SIMULATIONS).map(([simulation, chance]) => {
    const scores = SEEDS.flatMap((seed) => {
      const wishes = wishesOf((row, feature) => chance(row, feature, seed), seed);
      return range(FOLDS).flatMap((fold) => contest(wishes, fold));
    });
    const mean = (name: string) => Number((sum(scores.map((each) => each[name])) / scores.length).toFixed(3));
    return { simulation, ...Object.fromEntries(Object.keys(scores[0]).map((name) => [name, mean(name)])) };
  }),
);
