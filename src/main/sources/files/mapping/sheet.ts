import { readAmount } from "../../../../core/shop/cells.ts";
import { type Column, respelled } from "../../../../core/shop/column.ts";
import { InputError } from "../../../../core/lib/inputError.ts";
import type { Progress } from "../../../../core/lib/progress.ts";
import { type Field, fieldsOf, KEPT_BY_NAME, NEEDED, REPEATABLE } from "./fields.ts";
import type { FileLayout } from "./mapping.ts";
import { withPlainNumbers } from "../reading/numberSpelling.ts";
import { whyPrivate, withoutContacts } from "../privacy.ts";
import type { Rows, Skipped, Use } from "../reading/openRows.ts";
import { tabNotes } from "../report.ts";
import { cellError, checkDistinctNames, type Table } from "../table.ts";

/** The columns of a file that have a use, each with its field. Every format comes to this. */
export type Sheet = Table & Skipped & { fields: Field[]; layout: FileLayout };

const NUMBERS = new Set<Field>([
  "price",
  "sale_price",
  "was_price",
  "stock",
  "quantity",
  "total",
  "refunded",
  "rating",
]);
const USES: Partial<Record<Field, Use>> = {
  ignore: "unread",
  text: "listed",
  author: "listed",
  date: "days",
  visit: "listed",
  image: "address",
  variant_image: "address",
  url: "address",
};
const CODES = new Set<Field>(["product_id", "shopper_id", "order_id", "case_id", "sku", "parent", "status", "name"]);
/** Codes that are shown, or that go into links and carts. */
const WHOLE = new Set<Field>(["order_id", "product_id", "sku", "parent"]);
/** How exports stop a spreadsheet from reading a cell as a number or a formula: '0017 and ="0017". */
const GUARDED = /^'(?=[\d=+@-])(.*)$|^="(.*)"$/;
const ROUNDED = /^\d[.,]\d+E\+\d\d$/i;

export function readSheet(csv: Rows, layout: FileLayout, progress: Progress, mostRows?: number): Sheet {
  checkLayout(csv.file, layout);
  // A case without an id is known by its cells, and so by its time.
  const uses: typeof USES = layout.role === "cases" ? { ...USES, date: "listed" } : USES;
  const table = csv.read(progress, (place) => uses[layout.columns[place].field] ?? "coded", mostRows);
  // A month may pass without an order or a review.
  if (table.rowNumbers.length === 0 && layout.role !== "orders" && layout.role !== "reviews")
    throw new InputError(`${csv.file} has a header but no rows.`);

  const fields = layout.columns.map(({ field }) => field).filter((field) => field !== "ignore");
  table.columns.forEach((column, place) => {
    const reason = KEPT_BY_NAME.has(fields[place]) && whyPrivate(layout.role, column);
    if (reason) throw new InputError(`${csv.file}: the column ${column.name} cannot be kept, because ${reason}.`);
  });
  const { columns } = withPlainNumbers(table, (_, place) =>
    NUMBERS.has(fields[place]) ? "yes" : KEPT_BY_NAME.has(fields[place]) ? "maybe" : "no",
  );
  return {
    ...table,
    columns: columns.map((column, place) => {
      if (KEPT_BY_NAME.has(fields[place]) && layout.role !== "products") return withoutContactCells(column);
      // Some programs write every whole number as "1001.0".
      if (WHOLE.has(fields[place]) && column.values.every((cell) => /^(\d+\.0)?$/.test(cell)))
        return respelled(column, (cell) => cell.slice(0, -2));
      return CODES.has(fields[place]) ? unguarded(column) : column;
    }),
    fields,
    layout,
  };
}

export function columnsFor({ columns, fields }: Sheet, field: Field): Column[] {
  return columns.filter((_, place) => fields[place] === field);
}

export function columnFor(sheet: Sheet, field: Field): Column | undefined {
  return columnsFor(sheet, field).at(0);
}

/** Reads a field's cell in any row. It is empty where the file has no such column. */
export function cellsFor(sheet: Sheet, field: Field): (row: number) => string {
  const column = columnFor(sheet, field);
  return column ? (row) => column.values[column.codes[row]] : () => "";
}

/** Ids that a spreadsheet has rounded would merge things that differ. */
export function checkUnrounded(sheet: Sheet, field: Field): void {
  const column = columnFor(sheet, field);
  const rounded = column?.values.find((cell) => ROUNDED.test(cell));
  if (column && rounded)
    throw cellError(
      sheet,
      column,
      rounded,
      "is an id that a spreadsheet has rounded. Use the file as it was exported.",
    );
}

function checkLayout(file: string, layout: FileLayout): void {
  const { role, columns } = layout;
  const having = (wanted: Field) => columns.filter(({ field }) => field === wanted).map(({ name }) => name);
  checkDistinctNames(
    file,
    columns.filter(({ field }) => KEPT_BY_NAME.has(field) || field === "option" || !REPEATABLE.has(field)),
  );
  for (const { field, label, repeatable } of fieldsOf(role)) {
    if (having(field).length > 1 && !repeatable)
      throw new InputError(`${file}: only one column can be "${label}", but ${having(field).join(" and ")} are.`);
  }
  // It has a catalog's handles and titles, and would wipe out every price and description.
  if (role === "products" && having("price").length === 0 && columns.some(({ name }) => name === "COO"))
    throw new InputError(`${file} is Shopify's inventory export, which is no catalog. Export from Products instead.`);
  const lacking = NEEDED[role].find((some) => some.every((field) => having(field).length === 0));
  if (lacking) {
    const names = columns.map(({ name }) => name).join(", ");
    throw new InputError(
      `${file} has no ${lacking.join(" or ")} column, which a file of ${role} needs. Say which it is among: ${names}.${tabNotes(
        layout,
      )
        .map((note) => ` ${note}`)
        .join("")}`,
    );
  }
  if (having("option_name").length !== having("option_value").length)
    throw new InputError(`${file}: each column of option names needs a column of option values.`);
}

/** An open answer may hold an email or a phone number, just as a review may. */
function withoutContactCells(column: Column): Column {
  const cleaned = (cell: string) => (readAmount(cell) ? cell : withoutContacts(cell));
  return column.values.some((cell) => cleaned(cell) !== cell) ? respelled(column, cleaned) : column;
}

function unguarded(column: Column): Column {
  const isGuarded = column.values.some((cell) => GUARDED.test(cell));
  return isGuarded ? respelled(column, (cell) => cell.replace(GUARDED, "$1$2")) : column;
}
