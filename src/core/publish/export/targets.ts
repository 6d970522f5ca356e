import type { Bundle } from "../../../walk/bundle.ts";
import type { Platform } from "../../../walk/extras.ts";

export const TARGETS = ["folder", "zip", "html", "shopify", "wordpress", "iframe", "headless"] as const;

/** Where an export is going. */
export type Target = (typeof TARGETS)[number];

/** Where a finder is taken to go until the merchandiser says. */
export function usualTarget(platform: Platform | undefined): Target {
  return platform === "shopify" ? "shopify" : platform === "woocommerce" ? "wordpress" : "folder";
}

/** Whether answers can be saved with orders from there. Pasted into a Shopify theme, any website's files can too. */
export function reachesOrders(target: Target, platform: Platform | undefined): boolean {
  if (target === "folder" || target === "zip") return platform === "shopify";
  return target === "shopify" || target === "wordpress";
}

/** There the finder is not on the shop's own domain, so a link such as `/products/tent` would lead nowhere. */
export function isAwayFromShop(target: Target): boolean {
  return target === "html" || target === "iframe";
}

/** The finder for colleagues to click through: it counts no visit, fills no cart and signs nobody up. */
export function forReview(bundle: Bundle): Bundle {
  const extras = bundle.extras && { ...bundle.extras, cart: false, cartIds: undefined, email: undefined };
  return { ...bundle, tracking: undefined, extras };
}

/** Whether a product's link or picture works only on the shop's own domain, as Shopify's `/products/tent` does. */
export function hasRelativeLinks({ products }: Bundle): boolean {
  return products.some(({ url, image }) =>
    [url, image].some((address) => address && !URL.canParse(address) && !address.startsWith("//")),
  );
}

/** A sentence for each way of reporting that is switched on, and by which nothing can arrive from there. */
export function lostReports({ tracking }: Bundle, target: Target): string[] {
  const away = isAwayFromShop(target);
  const lost: [unknown, string][] = [
    [tracking?.ga4 && away, "No events will reach Google Analytics: this finder cannot see your shop's Google tag."],
    [
      tracking?.beacon?.startsWith("/") && away,
      `No visits will reach ${tracking?.beacon}: this finder is not on your shop's own site. Give the whole address.`,
    ],
    [
      tracking?.cart && away,
      "No answers will be saved with orders: that works only on a Shopify theme's pages, or with the WordPress plugin.",
    ],
  ];
  return lost.flatMap(([isLost, sentence]) => (isLost ? sentence : []));
}
