import { atShop } from "../walk/addresses.ts";
import type { WidgetState } from "./state.ts";

/**
 * `add` puts one of each variant into the cart at `address`, and says whether all are there. Where that cannot be done
 * from this page it gives, in place of that, a link that does it. Such a link takes one variant, so offer several at
 * once only where `takesSeveral`.
 */
export type Cart = { address: string; takesSeveral: boolean; add: (...ids: number[]) => Promise<boolean | string> };

const page: Window & { jQuery?: (element: Element) => { trigger: (name: string) => void } } = window;

/** Shopify's own action brings the theme's counter and drawer up to date. A theme without it has only the Ajax API. */
export function shopifyCart(root: string): Cart {
  async function add(...ids: number[]): Promise<boolean> {
    const actions = globalThis.Shopify?.actions;
    if (!actions?.updateCart)
      return (await post(`${root}cart/add.js`, { items: ids.map((id) => ({ id, quantity: 1 })) })).ok;
    const lines = ids.map((id) => ({ merchandiseId: `gid://shopify/ProductVariant/${id}`, quantity: 1 }));
    const { userErrors, warnings } = await actions.updateCart({ lines });
    if (userErrors?.length) return false;
    if (!warnings?.length) return true;
    // What is sold out is no error, but a warning, and a warning may as well be about another line.
    const { items }: { items: { id: number; quantity: number }[] } = await (await fetch(`${root}cart.js`)).json();
    return ids.every((id) => items.some((item) => item.id === id && item.quantity > 0));
  }
  return { address: `${root}cart`, takesSeveral: true, add };
}

/** Through the Store API, which serves only the shop's own pages. `rest_route` works whatever the permalinks are. */
export function wooCart({ host, shop }: WidgetState): Cart {
  const address = host.getAttribute("cart") ?? atShop("/cart/", shop);
  const api = new URL(atShop("/?rest_route=/wc/store/v1/cart", shop), location.href);
  const atHome = api.origin === location.origin;
  async function add(...ids: number[]): Promise<boolean | string> {
    const reply = atHome && (await fetch(api, { cache: "no-store" }));
    const Nonce = reply && reply.headers.get("Nonce");
    if (!Nonce)
      return ids.length === 1 && `${address}${address.includes("?") ? "&" : "?"}add-to-cart=${ids[0]}&quantity=1`;
    // A set goes in an item at a time, so a second try after a refusal must not double those that did go in.
    const { items }: { items: { id: number }[] } = await reply.json();
    const lacking = ids.filter((id) => !items.some((item) => item.id === id));
    let whole = true;
    // Not side by side: each request saves the whole cart.
    for (const id of lacking[0] ? lacking : ids)
      if (!(await post(`${api.href}/add-item`, { id, quantity: 1 }, { Nonce })).ok) whole = false;
    // The block theme's mini-cart, and the classic one.
    document.body.dispatchEvent(new CustomEvent("wc-blocks_added_to_cart", { bubbles: true, detail: {} }));
    page.jQuery?.(document.body).trigger("wc_fragment_refresh");
    return whole;
  }
  return { address, takesSeveral: atHome, add };
}

function post(address: string, body: object, headers?: Record<string, string>): Promise<Response> {
  return fetch(address, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}
