/** The shop behind the widget, and what the widget offers beyond questions and results. */
export type Extras = { platform?: "shopify" | "woocommerce"; shopAddress?: string };
