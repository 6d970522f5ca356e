import { cellOf, type Column } from "../../core/catalog/column.ts";
import { InputError } from "../../core/inputError.ts";
import { range } from "../../core/numbers.ts";
import { rowMaker, rowsById } from "../store/ids.ts";
import type { Project } from "../store/project.ts";
import { rowsNote } from "./report.ts";
import { findColumn, idColumn, type Table } from "./table.ts";

/** The catalog row that each line of a file names. Lines that name none are skipped, and reported. */
export function productReferences(project: Project, table: Table) {
  const column = findColumn(table, "product_id") ?? idColumn(table, "product_id");
  const known = rowsById(project, "products");
  if (known.size === 0)
    throw new InputError(`${table.file} names products, but there are none yet. Import a products file with it.`);
  const byValue = column.values.map(matcher(known));
  const productOf = (row: number) => byValue[column.codes[row]];

  const skipped = range(table.rowNumbers.length).filter((row) => productOf(row) === undefined);
  const example = skipped.length > 0 && cellOf(column, skipped[0]).slice(0, 60);
  if (skipped.length === table.rowNumbers.length) {
    throw new InputError(`No product_id in ${table.file} is in the catalog. The first is "${example}".`);
  }
  const notes = rowsNote(table, skipped, `skipped for a product_id that is not in the catalog, such as "${example}"`);
  return { productOf, rows: table.rowNumbers.length - skipped.length, notes };
}

/** The row of the shopper or order that each line names, which is added the first time that it is asked for. */
export function references(project: Project, owner: "shoppers" | "orders", column: Column): (row: number) => number {
  const known = rowsById(project, owner);
  // A new order whose id looks like an old one's is a new order; only shoppers come from a file of their own.
  const match = owner === "shoppers" ? matcher(known) : () => undefined;
  const rowOf = rowMaker(project, owner, known);
  const byValue = new Int32Array(column.values.length);
  return (row) => (byValue[column.codes[row]] ||= match(cellOf(column, row)) ?? rowOf(cellOf(column, row)));
}

/** Finds an id as written or, if just one fits, without the case and leading zeros that a spreadsheet may have lost. */
function matcher(known: Map<string, number>): (id: string) => number | undefined {
  let alike: Map<string, [string, number][]> | undefined;
  return (id) => {
    if (known.has(id)) return known.get(id);
    alike ??= Map.groupBy(known, ([other]) => loosely(other));
    const matches = alike.get(loosely(id));
    return matches?.length === 1 ? matches[0][1] : undefined;
  };
}

function loosely(id: string): string {
  return id.toLowerCase().replace(/^0+(?=\d+$)/, "");
}
