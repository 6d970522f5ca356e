import type { Bundle } from "../../../walk/bundle.ts";

/** Whether a product's link or picture works only on the shop's own domain, as Shopify's `/products/tent` does. */
export function hasRelativeLinks({ products }: Bundle): boolean {
  return products.some(({ url, image }) =>
    [url, image].some((address) => address && !URL.canParse(address) && !address.startsWith("//")),
  );
}
