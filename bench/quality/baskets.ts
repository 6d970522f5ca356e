// Usage: node bench/quality/baskets.ts FOLDER, where FOLDER holds products.csv and orders.csv.
// Hides each product of each held-out order in turn, and prints the mean reciprocal rank at which it comes back.
import { join } from "node:path";
import { bagCompleter } from "../../src/core/cases/completeBag.ts";
import { itemsOf } from "../../src/core/cases/items.ts";
import { listAt, listsWriter } from "../../src/core/cases/lists.ts";
import { hashOf } from "../../src/core/lib/hash.ts";
import { range, sum } from "../../src/core/lib/numbers.ts";
import { sourceFile } from "../../src/main/sources/files/sourceFile.ts";
import { readBags } from "../../src/main/store/bags.ts";
import { quietly } from "../../src/core/lib/progress.ts";
import { withImported } from "../support/imported.ts";
import type { Orders } from "../../src/core/cases/history.ts";

const FOLDS = 5;
const files = (["products", "orders"] as const).map((role) => sourceFile(join(process.argv[2], `${role}.csv`), role));
const { catalog, orders } = withImported(files, readBags);
const items = itemsOf(catalog);
const products = range(items.products.length);
const all = range(orders.ids.length);

function only(some: number[], dated: boolean): Orders {
  const bags = listsWriter();
  for (const order of some) bags.push(listAt(orders.bags, order));
  return {
    ids: some.map((order) => orders.ids[order]),
    shoppers: Int32Array.from(some, (order) => orders.shoppers[order]),
    days: Float64Array.from(some, (order) => (dated ? orders.days[order] : NaN)),
    bags: bags.finish(),
  };
}

type Ranker = (bag: number[], day: number) => number[];

/** P(product | one in the bag), summed over the bag. With no bag, it is the best-sellers. */
function counting(past: number[], usesBag: boolean): Ranker {
  const together = products.map(() => new Float64Array(products.length));
  for (const order of past)
    for (const a of listAt(orders.bags, order)) for (const b of listAt(orders.bags, order)) together[a][b]++;
  return (bag) => {
    const scores = products.map((b) =>
      usesBag ? sum(bag.map((a) => together[a][b] / (together[a][a] + 10))) : together[b][b],
    );
    return products.filter((product) => !bag.includes(product)).toSorted((a, b) => scores[b] - scores[a]);
  };
}

function completing(past: number[], dated: boolean): Ranker {
  const complete = bagCompleter(items, only(past, dated), quietly);
  return (bag, day) => complete({ products: bag, day: dated ? day : NaN }, products, Infinity);
}

const RANKERS = {
  "best-sellers": (past: number[]) => counting(past, false),
  "bought-together": (past: number[]) => counting(past, true),
  "asktree, no dates": (past: number[]) => completing(past, false),
  asktree: (past: number[]) => completing(past, true),
};

const byDay = all.toSorted((a, b) => orders.days[a] - orders.days[b]);
const SPLITS = {
  "five folds": range(FOLDS).map((fold) => all.filter((order) => hashOf(orders.ids[order]) % FOLDS === fold)),
  "latest fifth": [byDay.slice(-all.length / FOLDS)],
};

const rows = Object.entries(SPLITS).map(([split, parts]) => {
  const means = Object.entries(RANKERS).map(([name, learn]) => {
    const ranks = parts.flatMap((part) => {
      const heldOut = new Set(part);
      const rank = learn(all.filter((order) => !heldOut.has(order)));
      return part.flatMap((order) => {
        const bag = [...listAt(orders.bags, order)];
        const rankOf = (hidden: number) =>
          rank(
            bag.filter((other) => other !== hidden),
            orders.days[order],
          ).indexOf(hidden) + 1;
        return bag.length > 1 ? sum(bag.map((hidden) => 1 / rankOf(hidden))) / bag.length : [];
      });
    });
    return [name, Number((sum(ranks) / ranks.length).toFixed(4))];
  });
  return { split, ...Object.fromEntries(means) };
});
console.table(rows);
