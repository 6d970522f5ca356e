import { atShop } from "../walk/addresses.ts";
import type { WidgetState } from "./state.ts";

/**
 * `add` says whether it went into the cart at `address`. Where that cannot be done from this page it gives, in place of
 * that, a link that does it.
 */
export type Cart = { address: string; add: (id: number) => Promise<boolean | string> };

const page: Window & { jQuery?: (element: Element) => { trigger: (name: string) => void } } = window;

/** Shopify's own action brings the theme's counter and drawer up to date. A theme without it has only the Ajax API. */
export function shopifyCart(root: string): Cart {
  async function add(id: number): Promise<boolean> {
    const actions = globalThis.Shopify?.actions;
    if (!actions?.updateCart) return (await post(`${root}cart/add.js`, { items: [{ id, quantity: 1 }] })).ok;
    const lines = [{ merchandiseId: `gid://shopify/ProductVariant/${id}`, quantity: 1 }];
    return !(await actions.updateCart({ lines })).userErrors?.length;
  }
  return { address: `${root}cart`, add };
}

/** Through the Store API, which serves only the shop's own pages. `rest_route` works whatever the permalinks are. */
export function wooCart({ host, shop }: WidgetState): Cart {
  const address = host.getAttribute("cart") ?? atShop("/cart/", shop);
  const api = new URL(atShop("/?rest_route=/wc/store/v1/cart", shop), location.href);
  async function add(id: number): Promise<boolean | string> {
    const Nonce = api.origin === location.origin && (await fetch(api, { cache: "no-store" })).headers.get("Nonce");
    if (!Nonce) return `${address}${address.includes("?") ? "&" : "?"}add-to-cart=${id}&quantity=1`;
    if (!(await post(`${api.href}/add-item`, { id, quantity: 1 }, { Nonce })).ok) return false;
    // The block theme's mini-cart, and the classic one.
    document.body.dispatchEvent(new CustomEvent("wc-blocks_added_to_cart", { bubbles: true, detail: {} }));
    page.jQuery?.(document.body).trigger("wc_fragment_refresh");
    return true;
  }
  return { address, add };
}

function post(address: string, body: object, headers?: Record<string, string>): Promise<Response> {
  return fetch(address, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}
