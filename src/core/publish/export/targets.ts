export const TARGETS = ["folder", "zip", "html", "shopify", "wordpress", "iframe", "headless"] as const;

/** Where an export is going. */
export type Target = (typeof TARGETS)[number];

/** There the finder is not on the shop's own domain, so a link such as `/products/tent` would lead nowhere. */
export function isAwayFromShop(target: Target): boolean {
  return target === "html" || target === "iframe";
}
