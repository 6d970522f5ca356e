import { expect, test } from "vitest";
import type { Product } from "../../src/core/shop/product.ts";
import { productSearch } from "../../src/core/shop/search.ts";

const NAMES = { a1: "Snow tent", b2: "Tent pegs", c3: "Tent", d4: "Étui", tent: "Awning" };
const products = Object.entries(NAMES).map(([id, name]): Product => {
  return {
    id,
    name,
    status: id === "b2" ? "draft" : "active",
    url: null,
    image: null,
    variants: [{ id, options: {}, price: 5, inStock: true }],
  };
});
const search = productSearch(products);

test.each([
  ["TENT", ["c3", "tent", "b2", "a1"]],
  ["tent snow", ["a1"]],
  ["pegs b2", ["b2"]],
  ["etui", ["d4"]],
  ["", Object.keys(NAMES)],
  ["stove", []],
])("a search for %j finds whole matches first, then names that start with it", (typed, ids) => {
  expect(search(typed).products.map(({ id }) => id)).toEqual(ids);
});

test("a search counts all that it finds, and says which of the first are on sale", () => {
  const { total, products: first } = search("tent", 3);
  expect([total, first.map(({ onSale }) => onSale)]).toEqual([4, [true, true, false]]);
});
