import type { Product, Variant } from "../shop/product.ts";

/** A product as the shop's files list it. SKUs serve only to match orders and reviews. */
export type ListedProduct = Omit<Product, "variants"> & { variants: (Variant & { sku: string | null })[] };
