import { expect, test } from "vitest";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { importTables, trained } from "../support/project.ts";

const cartAt = (path) => {
  const { extras, offers, products } = openFinder({ path }).bundle;
  const ids = offers.map(({ product }, offer) => [products[product].id, extras.cartIds?.[offer]]);
  return [extras.platform, Object.fromEntries(ids)];
};

test("a WooCommerce catalog with permalinks is known for one, and its groups get no cart", async () => {
  const listed = (ID, members = "") => ({
    ID,
    "Product Name": `Item ${ID}`,
    "Regular Price": 10,
    "Post Type": "product",
    Permalink: `https://shop.example/produkt/${ID}/`,
    "Grouped products": members,
  });
  const { path } = await trained({ products: [listed(1), listed(2), listed(3), listed(4, "id:1, id:2")] });
  expect(cartAt(path)).toEqual(["woocommerce", { 1: 1, 2: 2, 3: 3, 4: 0 }]);

  importTables(path, { products: [listed(3, "id:1")] });
  expect(cartAt(path)[1]).toEqual({ 1: 1, 2: 2, 3: 0, 4: 0 });
  const again = importTables(path, { products: [listed(3, "id:1")] });
  expect(again).toMatchObject([{ changed: false }]);
});

test("a sheet of the shop's own is not taken for WooCommerce's, whatever its ids and links look like", async () => {
  const products = [1, 2].map((id) => ({
    product_id: id,
    name: id,
    price: 9,
    url: `https://shop.example/product/${id}/`,
  }));
  expect(cartAt((await trained({ products })).path)[0]).toBe("other");
});
