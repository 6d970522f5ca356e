import { range } from "../lib/numbers.ts";
import type { QueryCase } from "./case.ts";
import type { CaseBase } from "./caseBase.ts";
import { agreement } from "./caseSimilarity.ts";
import { closeness } from "./feature.ts";
import { productValue } from "./items.ts";
import { featureDistance, substitutability } from "./itemSimilarity.ts";
import { valueText, wishText } from "./wish.ts";
import type { Wish } from "../shop/wish.ts";

/** `alike` runs from 0 to 1, and is absent where only one side says anything. */
export type ComparedRow = { name: string; cells: [string, string]; alike?: number };

const MOST_PAIRS = 4;

/** Two cases, feature by feature. Each product of the first is set beside the one of the second that is most like it. */
export function sideBySide(base: CaseBase, a: QueryCase, b: QueryCase): { title: string; rows: ComparedRow[] }[] {
  const sought = range(Math.max(a.items.length, b.items.length)).map((at, _, all) => ({
    title: all.length > 1 ? `Wishes for product ${at + 1}` : "Wishes for the product",
    rows: statedRows(base, a.items[at] ?? [], b.items[at] ?? []),
  }));
  return [
    { title: "General wishes", rows: statedRows(base, a.general, b.general) },
    ...sought,
    { title: "The shopper", rows: statedRows(base, a.shopper, b.shopper) },
    ...pairsOf(base, a.bag, b.bag).map((pair, at, all) => ({
      title: all.length > 1 ? `Bag, product ${at + 1}` : "Bag",
      rows: productRows(base, pair, at < MOST_PAIRS),
    })),
  ].filter(({ rows }) => rows.length > 0);
}

function statedRows(base: CaseBase, a: Wish[], b: Wish[]): ComparedRow[] {
  return [...new Set([...a, ...b].map(({ feature }) => feature))].map((id) => {
    const feature = base.features.get(id);
    const [first, second] = [a, b].map((wishes) => wishes.find((wish) => wish.feature === id));
    const said = (wish?: Wish) => (wish ? wishText(wish, feature) : "");
    return {
      name: feature?.name ?? id,
      cells: [said(first), said(second)],
      alike: first && second && agreement(base, [first], second),
    };
  });
}

type Pair = [number | undefined, number | undefined];

function pairsOf({ items }: CaseBase, a: number[], b: number[]): Pair[] {
  const [left, right] = [new Set(a), new Set(b)];
  const pairs = a
    .flatMap((one) => b.map((other) => ({ one, other, score: substitutability(items, one, other) })))
    .toSorted((x, y) => y.score - x.score)
    .flatMap(({ one, other }): Pair[] =>
      right.has(other) && left.delete(one) && right.delete(other) ? [[one, other]] : [],
    );
  return [
    ...pairs,
    ...[...left].map((one): Pair => [one, undefined]),
    ...[...right].map((other): Pair => [undefined, other]),
  ];
}

function productRows({ items }: CaseBase, [a, b]: Pair, inFull: boolean): ComparedRow[] {
  const both = (say: (product: number) => string): [string, string] => [
    a === undefined ? "" : say(a),
    b === undefined ? "" : say(b),
  ];
  const rows = (inFull ? items.features : []).map((feature) => ({
    name: feature.name,
    cells: both((product) => valueText(productValue(feature, product), feature)),
    alike: a === undefined || b === undefined ? undefined : closeness(featureDistance(feature, a, b)),
  }));
  return [
    { name: "Product", cells: both((product) => items.products[product].name) },
    ...rows.filter(({ cells }) => cells.join("") !== ""),
  ];
}
