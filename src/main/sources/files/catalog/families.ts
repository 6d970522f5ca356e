import { range } from "../../../../core/lib/numbers.ts";
import { listedVariants } from "./namedValues.ts";
import { cellsFor, columnFor, columnsFor, type Sheet } from "../mapping/sheet.ts";
import { emptyCellError } from "../table.ts";

/** The rows of one product. `own` describe the product itself; each of `variants` is something that can be bought. */
export type Family = { id: string; own: number[]; variants: number[] };

/**
 * Rows belong together when they share an id (Shopify), name a parent row (WooCommerce) or a group (Google), or are
 * listed by their parent (Magento).
 */
export function familiesOf(sheet: Sheet): Family[] {
  const [id, sku, name, parent, price] = (["product_id", "sku", "name", "parent", "price"] as const).map((field) =>
    cellsFor(sheet, field),
  );
  const rows = range(sheet.rowNumbers.length);
  const [firstKey] = (["product_id", "sku"] as const).filter((field) => sheet.fields.includes(field));
  const idOf = (row: number) => {
    // Names can repeat, so they stand in only where the file has no id column.
    const key = id(row) || sku(row) || (firstKey === "product_id" ? "" : name(row));
    if (key === "") throw emptyCellError(sheet, row, columnFor(sheet, firstKey ?? "name")?.name);
    return key;
  };
  const idBySku = new Map(rows.filter((row) => sku(row) && !parent(row)).map((row) => [sku(row), idOf(row)]));
  const children = cellsFor(sheet, "children");
  const listedBy = new Map(
    rows.flatMap((row) => listedVariants(children(row)).map(({ sku: child }) => [child, idOf(row)])),
  );
  const parentOf = (row: number) =>
    idBySku.get(parent(row)) ?? (parent(row).replace(/^id:|^0$/, "") || listedBy.get(sku(row)));

  const options = [...columnsFor(sheet, "option_value"), ...columnsFor(sheet, "option")];
  const isForSale = (row: number) => price(row) !== "" || options.some(({ codes }) => codes[row] > 0);
  return [...Map.groupBy(rows, (row) => parentOf(row) ?? idOf(row))].map(([key, family]) => {
    const own = family.filter((row) => !parentOf(row));
    const variants = own.length < family.length ? family.filter(parentOf) : family.filter(isForSale);
    return {
      id: key,
      own: own.length > 0 ? own : family,
      variants: variants.length > 0 ? variants : family.slice(0, 1),
    };
  });
}
