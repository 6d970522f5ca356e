import { keyOf } from "../../../../core/lib/text.ts";
import { readYesNo } from "../../../../core/shop/cells.ts";
import { cellsFor, columnFor, type Sheet } from "../mapping/sheet.ts";
import type { Family } from "./families.ts";

/** The ids of the products that WooCommerce's cart takes: not a group of products, nor one that is sold on another site. */
export function cartProductsIn(sheet: Sheet, families: Family[]): string[] {
  const [id, members, link, purchasable] = (["product_id", "members", "url", "purchasable"] as const).map((field) =>
    cellsFor(sheet, field),
  );
  // WooCommerce's own export has a link only for what is sold elsewhere.
  const hasPermalinks = keyOf(columnFor(sheet, "url")?.name ?? "") === "permalink";
  const isTaken = (row: number) =>
    id(row) && !members(row) && (hasPermalinks || !link(row)) && readYesNo(purchasable(row)) !== false;
  return families.filter(({ own }) => isTaken(own[0])).map((family) => family.id);
}
