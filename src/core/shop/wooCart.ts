import type { Product } from "./product.ts";
import type { Catalog } from "./shop.ts";

/** Whether WooCommerce's cart takes the product by its id. Before an import has listed those, its link tells. */
export function isWooCartProduct(
  { cartProducts }: Pick<Catalog, "cartProducts">,
  { id, url }: Pick<Product, "id" | "url">,
): boolean {
  return cartProducts?.has(id) ?? url === `/?p=${id}`;
}
