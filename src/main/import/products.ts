import { filledCells, unitOf } from "../../core/catalog/attribute.ts";
import { readAmount } from "../../core/catalog/cells.ts";
import { cellOf, type Column } from "../../core/catalog/column.ts";
import type { Product } from "../../core/catalog/product.ts";
import { InputError } from "../../core/inputError.ts";
import { range } from "../../core/numbers.ts";
import { counted } from "../../core/text.ts";
import { isImageAddress, isPageAddress } from "../../walk/addresses.ts";
import { NO_UNIT } from "../../walk/amount.ts";
import { saveAttributes } from "../store/attributes.ts";
import { readProducts, saveCatalog } from "../store/products.ts";
import type { Project } from "../store/project.ts";
import { readFacts, saveFacts } from "../store/shop.ts";
import { availability } from "./availability.ts";
import { isCost } from "./privacy.ts";
import { columnsNote, type Outcome, rowsNote } from "./report.ts";
import { cellReader, distinctRows, findColumn, idColumn, type Table } from "./table.ts";

export function importProducts(project: Project, whole: Table): Outcome {
  const table = distinctRows(whole, idColumn(whole, "product_id"));
  const ids = idColumn(table, "product_id");
  const names = findColumn(table, "name", "title", "product name");
  if (!names) throw new InputError(`${table.file} has no name column. A products file needs product_id and name.`);

  const rows = range(table.rowNumbers.length);
  const prices = priceColumn(table);
  const price = cellReader(table, prices, readPrice, "a price");
  const urls = addresses(table, findColumn(table, "url", "link"), isPageAddress, "link");
  const images = addresses(table, findColumn(table, "image", "image url", "picture"), isImageAddress, "picture");
  const { statusOf, inStock, used } = availability(table);
  const products = rows.map((row): Product => ({
    id: cellOf(ids, row),
    name: cellOf(names, row) || cellOf(ids, row),
    status: statusOf(row),
    url: urls.read(row),
    image: images.read(row),
    variants: [{ id: cellOf(ids, row), options: {}, price: price(row), inStock: inStock(row) }],
  }));

  const listed = new Set(ids.values);
  const gone = readProducts(project).filter(({ id, status }) => status !== "gone" && !listed.has(id));
  const builtIn = [ids, names, prices, urls.column, images.column, ...used];
  const attributes = table.columns.filter((column) => !builtIn.includes(column) && !isCost(column));
  saveAttributes(project, "products", attributes, saveCatalog(project, products));
  if (prices) saveFacts(project, { ...readFacts(project), currency: unitOf(prices) ?? NO_UNIT });

  const notes = [
    ...columnsNote(table.columns.filter(isCost), "Not stored, because costs are private"),
    ...rowsNote(
      table,
      rows.filter((row) => !cellOf(names, row)),
      "with no name will show the product's id",
    ),
    ...urls.notes,
    ...images.notes,
  ];
  if (gone.length > 0)
    notes.push(`${counted(gone.length, "product")} from before, not in this file, will no longer be shown.`);
  return { rows: rows.length, notes };
}

/** A `price` that is mostly words, such as "low" and "high", is a plain attribute. */
function priceColumn(table: Table): Column | undefined {
  const column = findColumn(table, "price");
  if (!column) return undefined;
  const cells = filledCells(column);
  if (cells.filter(({ cell }) => readAmount(cell)).length < cells.length / 2) return undefined;
  if (!unitOf(column)) throw new InputError(`${table.file} has prices in more than one currency. Use one.`);
  return column;
}

function readPrice(cell: string): number | undefined {
  const amount = /^free$/i.test(cell) ? 0 : readAmount(cell)?.amount;
  return amount !== undefined && amount >= 0 ? amount : undefined;
}

function addresses(table: Table, column: Column | undefined, isAllowed: (address: string) => boolean, what: string) {
  const read = cellReader(table, column, (cell) => (isAllowed(cell) ? cell : ""), "an address");
  const refused = range(table.rowNumbers.length).filter((row) => read(row) === "");
  return {
    column,
    read: (row: number) => read(row) || null,
    notes: rowsNote(table, refused, `lost a ${what} that is not a web address`),
  };
}
