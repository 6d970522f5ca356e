import { searchKey } from "../lib/text.ts";
import { type Column, columnOf } from "./column.ts";
import { cardOf, isSellable, type Product, type ProductCard } from "./product.ts";

export type Found = { total: number; products: (ProductCard & { onSale: boolean })[] };

export function searchWords(search: string): string[] {
  return [...new Set(search.toLowerCase().match(/\S+/g))];
}

/** The rows in which every word of the search is found, in one column or another. Each distinct value is tested once. */
export function searched(rows: Int32Array, columns: Column[], search: string): Int32Array {
  return searchWords(search).reduce((left, word) => {
    const hits = columns
      .map(({ codes, values }) => ({ codes, holds: values.map((value) => value.toLowerCase().includes(word)) }))
      .filter(({ holds }) => holds.includes(true));
    return left.filter((row) => hits.some(({ codes, holds }) => holds[codes[row] ?? 0]));
  }, rows);
}

/** Searches names and ids, ignoring accents. Whole matches come first, then names that start with what was typed. */
export function productSearch(products: Product[]): (typed: string, most?: number) => Found {
  const [names, ids] = (["name", "id"] as const).map((part) => products.map((product) => searchKey(product[part])));
  const columns = [columnOf("name", names), columnOf("id", ids)];
  return (typed, most = 30) => {
    const wanted = searchKey(typed);
    const fit = (row: number) =>
      names[row] === wanted || ids[row] === wanted ? 2 : Number(names[row].startsWith(wanted));
    const rows = searched(Int32Array.from(products.keys()), columns, wanted).toSorted(
      (a, b) => fit(b) - fit(a) || a - b,
    );
    const first = Array.from(rows.subarray(0, most), (row) => products[row]);
    return {
      total: rows.length,
      products: first.map((product) => ({ ...cardOf(product), onSale: isSellable(product) })),
    };
  };
}
