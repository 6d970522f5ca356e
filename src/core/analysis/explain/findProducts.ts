import { isSellable, type Product } from "../../shop/product.ts";
import { naturally, searchKey } from "../../lib/text.ts";

const MOST_FOUND = 30;

export type Found = { total: number; products: { id: string; name: string; image: string | null; onSale: boolean }[] };

/** Searches names and ids for every word typed. A product whose whole name or id was typed comes first. */
export function productSearch(products: Product[]): (typed: string) => Found {
  const entries = products
    .toSorted((a, b) => naturally(a.name, b.name))
    .map((product) => ({ product, keys: [searchKey(product.name), searchKey(product.id)] }));
  return (typed) => {
    const wanted = searchKey(typed);
    const words = wanted.split(" ");
    const found = entries.filter(({ keys }) => words.every((word) => keys.some((key) => key.includes(word))));
    const first = new Set([...found.filter(({ keys }) => keys.includes(wanted)), ...found.slice(0, MOST_FOUND)]);
    return {
      total: found.length,
      products: [...first].slice(0, MOST_FOUND).map(({ product }) => ({
        id: product.id,
        name: product.name,
        image: product.image,
        onSale: isSellable(product),
      })),
    };
  };
}
