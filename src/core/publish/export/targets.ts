import type { Bundle } from "../../../walk/bundle.ts";

export const TARGETS = ["folder", "zip", "html", "shopify", "wordpress", "iframe", "headless"] as const;

/** Where an export is going. */
export type Target = (typeof TARGETS)[number];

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
