import type { FinderDetail } from "./events.ts";
import { shopifyRoot } from "./shopify.ts";

/** What the shop's page may have set up. */
const page: Window & {
  gtag?: (command: string, name: string, parameters: object) => void;
  dataLayer?: object[];
} = window;

/** GA4 cuts a parameter's value at this length. */
export const GA4_LENGTH = 100;

/** As plain text, which needs no permission from the collector, and without its cookies. */
export function sendBeacon(address: string, event: string, report: string): void {
  void post(address, { event, asktree: report }, { mode: "no-cors", credentials: "omit" });
}

export function sendToGa4(name: string, parameters: object, layered = parameters): void {
  // A Google tag inside one of Shopify's pixels cannot see the page's data layer.
  globalThis.Shopify?.analytics?.publish?.(`asktree:${name}`, parameters);
  if (page.gtag) page.gtag("event", name, parameters);
  else (page.dataLayer ??= []).push({ event: name, ...layered });
}

export function sendList(name: string, { bundle, products }: FinderDetail): void {
  const ecommerce = {
    item_list_id: "asktree",
    item_list_name: bundle.title,
    items: products.map((product) => ({
      item_id: product.id,
      item_name: product.name,
      index: product.place,
      price: product.price,
    })),
  };
  // Tag Manager would merge it with the last one.
  if (!page.gtag) page.dataLayer?.push({ ecommerce: null });
  sendToGa4(name, ecommerce, { ecommerce });
}

/** As long as WooCommerce keeps a guest's cart. */
const COOKIE_SECONDS = 48 * 60 * 60;

/**
 * Keeps a value for the checkout under this name. On Shopify that is a cart attribute, whose requests go one at a time
 * so that an earlier value never lands last. On WooCommerce it is a cookie, which the plugin reads.
 */
export function cartWriter(finder: HTMLElement, name: string | undefined): (value: string) => Promise<unknown> {
  let queue: Promise<unknown> = Promise.resolve();
  let latest = "";
  return (value) => {
    if (!name || value === latest) return queue;
    latest = value;
    // The plugin names the cart's page wherever WooCommerce is active.
    if (finder.hasAttribute("cart"))
      document.cookie = `${name}=${encodeURIComponent(value)};path=/;max-age=${COOKIE_SECONDS};samesite=lax`;
    const root = shopifyRoot();
    if (!root) return queue;
    const headers = { "Content-Type": "application/json" };
    return (queue = queue.then(
      () => value === latest && post(`${root}cart/update.js`, { attributes: { [name]: value } }, { headers }),
    ));
  };
}

/** A report that cannot be sent must not trouble the shopper. */
function post(address: string, body: object, options: RequestInit): Promise<unknown> {
  return fetch(address, { method: "POST", body: JSON.stringify(body), keepalive: true, ...options }).catch(() => {});
}
