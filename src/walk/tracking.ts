import type { Bundle } from "./bundle.ts";

/** Where reports of a visit go. Only an export has this, and only if tracking is on. */
export type Tracking = {
  /** Opaque. By it the project knows what the numbers in a report stood for. */
  edition: string;
  ga4?: boolean;
  beacon?: string;
  /** The name of the Shopify cart attribute, or of the cookie for WooCommerce's checkout. */
  cart?: string;
  /** Half of all shoppers get the rival or, where there is none, no finder. `edition` is the rival's. */
  test?: { key: string; edition: string; rival?: Bundle };
};
