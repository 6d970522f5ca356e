import { afterEach, expect, test, vi } from "vitest";
import { standInShopify, standInWooCommerce } from "../support/standIns.ts";

vi.stubGlobal("window", globalThis);
const { shopifyCart, wooCart } = await import("../../src/widget/carts.ts");

afterEach(() => vi.unstubAllGlobals());

const VARIANTS = { board: [{ id: 1 }], boots: [{ id: 2 }], bindings: [{ id: 3, available: false }] };
const idsIn = (items) => items.map(({ id }) => id);

test("Shopify takes a set in one request, through the theme's own action where there is one", async () => {
  const shop = await standInShopify({}, VARIANTS);
  const { add } = shopifyCart(`${shop.origin}/`);
  expect([await add(1, 2), await add(1, 3)]).toEqual([true, false]);
  expect(idsIn(shop.cart.items)).toEqual([1, 2]);

  const updateCart = vi.fn<() => Promise<object>>(async () => ({}));
  vi.stubGlobal("Shopify", { actions: { updateCart } });
  expect(await add(1, 2)).toBe(true);
  expect(updateCart.mock.calls).toEqual([
    [{ lines: [1, 2].map((id) => ({ merchandiseId: `gid://shopify/ProductVariant/${id}`, quantity: 1 })) }],
  ]);
  updateCart.mockResolvedValue({ userErrors: [{ code: "INVALID" }] });
  expect(await add(1)).toBe(false);
  updateCart.mockResolvedValue({ warnings: [{ code: "MERCHANDISE_OUT_OF_STOCK" }] });
  expect([await add(1, 2), await add(1, 3)]).toEqual([true, false]);
});

function wooCartAt(shop, page = shop) {
  const body = new EventTarget();
  const refreshes = [];
  body.addEventListener("wc-blocks_added_to_cart", ({ type }) => refreshes.push(type));
  vi.stubGlobal("location", new URL(page));
  vi.stubGlobal("document", { body });
  vi.stubGlobal("jQuery", () => ({ trigger: (name) => refreshes.push(name) }));
  return { ...wooCart({ host: { getAttribute: () => null }, shop }), refreshes };
}

test("WooCommerce takes a set, its mini-carts hear of it once, and a second try adds only what was refused", async () => {
  const soldOut = new Set([2]);
  const shop = await standInWooCommerce({}, { soldOut });
  const { add, refreshes } = wooCartAt(shop.origin);
  expect(await add(1, 2, 3)).toBe(false);
  expect(refreshes).toEqual(["wc-blocks_added_to_cart", "wc_fragment_refresh"]);
  soldOut.clear();
  expect([await add(1, 2, 3), await add(1)]).toEqual([true, true]);
  expect(idsIn(shop.cart)).toEqual([1, 3, 2, 1]);
});

test("from another site, WooCommerce's link takes one variant and never a part of a set", async () => {
  const shop = await standInWooCommerce({});
  const { add, takesSeveral } = wooCartAt(shop.origin, "https://blog.example");
  expect([takesSeveral, await add(1, 2)]).toEqual([false, false]);
  expect(await add(1)).toBe(`${shop.origin}/cart/?add-to-cart=1&quantity=1`);
  expect(shop.requests).toEqual([]);
});
