import { keyOf } from "../../../../core/lib/text.ts";
import { readNumber } from "../../../../core/shop/cells.ts";
import { cellOf, columnOf, takeRows } from "../../../../core/shop/column.ts";
import type { Field } from "../mapping/fields.ts";
import { columnsFor, type Sheet } from "../mapping/sheet.ts";

/** By WebToffee's words for them: name, product id, sku, quantity and total. */
type Item = Map<string, string>;

const NUMBERED = /(\d+) (\w+)$/;
const COUNTED = /(?:^|, )(-?\d+)× /;

/** Some exports have a row for each order, with all of its items in it. This gives each item a row. */
export function withItemRows(sheet: Sheet): Sheet {
  const columns = columnsFor(sheet, "items").map((column) => ({ column, numbered: NUMBERED.exec(keyOf(column.name)) }));
  if (columns.length === 0) return sheet;
  const { spread = [], whole = [] } = Object.groupBy(columns, ({ numbered }) => (numbered ? "spread" : "whole"));
  const groups = [...Map.groupBy(spread, ({ numbered }) => numbered?.[1]).values()];

  function itemsOn(row: number): Item[] {
    // An export that has both says everything twice, and only its columns are safe from a bar in a name.
    if (groups.length === 0) return whole.flatMap(({ column }) => itemsIn(cellOf(column, row)));
    return groups
      .filter((group) => group.some(({ column }) => column.codes[row] > 0))
      .map((group) => new Map(group.map(({ column, numbered }) => [numbered?.[2] ?? "", cellOf(column, row)])));
  }

  // An order with no items still has its amount.
  const items = sheet.rowNumbers.flatMap((_, row) => {
    const found = itemsOn(row);
    return (found.length > 0 ? found : [new Map<string, string>()]).map((item) => ({ row, item }));
  });
  const cells: Partial<Record<Field, (item: Item) => string | undefined>> = {
    name: (item) => item.get("name"),
    product_id: (item) => item.get("product id") ?? item.get("id"),
    sku: (item) => item.get("sku"),
    quantity: (item) => item.get("quantity"),
    price: priceOf,
  };
  const added = (["name", "product_id", "sku", "quantity", "price"] as const).map((field) => ({
    field,
    column: columnOf(
      field,
      items.map(({ item }) => cells[field]?.(item) ?? ""),
    ),
  }));
  const rows = Int32Array.from(items, ({ row }) => row);
  const kept = sheet.fields.flatMap((field, place) =>
    field === "items" || field in cells ? [] : { field, column: takeRows(sheet.columns[place], rows) },
  );
  return {
    ...sheet,
    rowNumbers: items.map(({ row }) => sheet.rowNumbers[row]),
    fields: [...kept, ...added].map(({ field }) => field),
    columns: [...kept, ...added].map(({ column }) => column),
  };
}

/** "name:Cap|sku:C1|quantity:2", or "1× Cap, 2× Hoodie - Green, No", whose names hold commas. */
function itemsIn(cell: string): Item[] {
  if (cell === "") return [];
  if (cell.startsWith("name:")) {
    const pairs = cell
      .split(/\|(?=\w+:)/)
      .map((pair) => [pair.slice(0, pair.indexOf(":")), pair.slice(pair.indexOf(":") + 1)]);
    return [new Map(pairs.map(([key, value]) => [keyOf(key), value]))];
  }
  const [first, ...parts] = cell.split(COUNTED);
  if (first !== "") return [new Map([["name", cell]])];
  return parts.flatMap((quantity, at) =>
    at % 2 === 0 ? new Map(Object.entries({ quantity, name: parts[at + 1] })) : [],
  );
}

function priceOf(item: Item): string {
  const [total, quantity] = [item.get("total"), item.get("quantity")].map((cell) => readNumber(cell ?? ""));
  return total !== undefined && quantity ? (total / quantity).toFixed(4) : "";
}
