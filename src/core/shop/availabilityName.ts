import { isSellable, type Product, type ProductStatus } from "./product.ts";

const NAMES: Record<ProductStatus, string> = {
  active: "Sold out",
  draft: "Draft",
  hidden: "Hidden",
  archived: "Archived",
  gone: "No longer listed",
};

const AVAILABLE = "Available";

/** Whether shoppers can be shown the product, or why not. */
export function availabilityName(product: Product): string {
  return isSellable(product) ? AVAILABLE : NAMES[product.status];
}
