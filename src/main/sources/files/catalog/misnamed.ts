import { filledCells } from "../../../../core/shop/attribute.ts";
import type { Field } from "../mapping/fields.ts";
import type { Sheet } from "../mapping/sheet.ts";
import { readStatus, readStock } from "./availability.ts";
import { readPrice } from "./prices.ts";

const areAddresses = (cells: string[]) => cells.some((cell) => /[/:.]/.test(cell));
const half = (cells: string[], read: (cell: string) => unknown) =>
  cells.filter((cell) => read(cell) !== undefined).length >= cells.length / 2;

/** Whether a column's distinct cells are what its header promises. One word that would hide a product is never passed over. */
const HOLDS: Partial<Record<Field, (cells: string[]) => boolean>> = {
  status: (cells) => half(cells, readStatus) || cells.some((cell) => (readStatus(cell) ?? "active") !== "active"),
  stock: (cells) => half(cells, readStock) || cells.some((cell) => readStock(cell) === false),
  price: (cells) => half(cells, readPrice),
  image: areAddresses,
  url: areAddresses,
};

/** In a hand-made sheet, a status of "new" or "used" and a price of "low" or "high" are plain attributes. */
export function withMisnamedAsAttributes(sheet: Sheet): Sheet {
  const fields = sheet.fields.map((field, place): Field => {
    const holds = HOLDS[field];
    if (!holds) return field;
    const cells = filledCells(sheet.columns[place]).map(({ cell }) => cell);
    return cells.length === 0 || holds(cells) ? field : "attribute";
  });
  return { ...sheet, fields };
}
