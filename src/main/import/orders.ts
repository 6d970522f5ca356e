import { readAmount } from "../../core/catalog/cells.ts";
import type { Progress } from "../../core/progress.ts";
import { saveOrderLines } from "../store/history.ts";
import type { Project } from "../store/project.ts";
import { dateReader } from "./dates.ts";
import { productReferences, references } from "./references.ts";
import { type Outcome, unusedNote } from "./report.ts";
import { cellReader, eachRow, findColumn, idColumn, type Table } from "./table.ts";

export function importOrders(project: Project, table: Table, progress: Progress): Outcome {
  const orderOf = references(project, "orders", idColumn(table, "order_id"));
  const { productOf, rows, notes } = productReferences(project, table);
  const shoppers = findColumn(table, "shopper_id");
  const shopperOf = shoppers && references(project, "shoppers", shoppers);
  const quantity = cellReader(table, findColumn(table, "quantity"), (cell) => readAmount(cell)?.amount, "a number");
  const date = dateReader(table);

  saveOrderLines(
    project,
    eachRow(table, progress).flatMap((row) => {
      const product = productOf(row);
      if (product === undefined) return [];
      const shopper = shopperOf && shoppers.codes[row] > 0 ? shopperOf(row) : null;
      return [{ order: orderOf(row), shopper, date: date(row), product, quantity: quantity(row) ?? 1 }];
    }),
  );
  return {
    rows,
    notes: [...notes, ...unusedNote(table, ["order_id", "product_id", "shopper_id", "quantity", "date"])],
  };
}
