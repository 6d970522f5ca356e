import type { Product, Variant } from "../shop/product.ts";

/** A product as the shop's files list it. SKUs serve only to match orders and reviews. */
export type ListedProduct = Omit<Product, "variants"> & { variants: (Variant & { sku: string | null })[] };

/** What a product was once known by. */
export type FormerListing = Pick<Product, "id" | "name" | "url"> & { variants: KnownVariant[] };

export type KnownVariant = Pick<ListedProduct["variants"][number], "id" | "sku" | "options" | "price">;

/** A stored product, with its earlier listings, oldest first. */
export type KnownProduct = ListedProduct & { row: number; former: FormerListing[] };
