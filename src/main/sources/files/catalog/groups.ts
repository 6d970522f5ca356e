import { cellsFor, columnFor, type Sheet } from "../mapping/sheet.ts";
import { listItems } from "./namedValues.ts";

/** A grouped product in WooCommerce has no price of its own, and shows the lowest among its members. */
export function withGroupPrices(sheet: Sheet, prices: (number | null)[]): (number | null)[] {
  if (!columnFor(sheet, "members")) return prices;
  const [members, id, sku, name] = (["members", "product_id", "sku", "name"] as const).map((field) =>
    cellsFor(sheet, field),
  );
  // WooCommerce's own export names a member by its SKU or id, and plugins by its name.
  const priceOf = new Map(
    prices.flatMap((price, row) =>
      price === null ? [] : [name(row), sku(row), `id:${id(row)}`].map((key): [string, number] => [key, price]),
    ),
  );
  priceOf.delete("");
  return prices.map((price, row) => {
    const listed = [...members(row).split("|~|"), ...listItems(members(row))];
    return price ?? listed.flatMap((member) => priceOf.get(member) ?? []).toSorted((a, b) => a - b)[0] ?? null;
  });
}
