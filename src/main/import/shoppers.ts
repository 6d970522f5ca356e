import { cellOf } from "../../core/catalog/column.ts";
import type { Progress } from "../../core/progress.ts";
import { saveAttributes } from "../store/attributes.ts";
import { rowMaker } from "../store/ids.ts";
import type { Project } from "../store/project.ts";
import { isPersonal } from "./privacy.ts";
import { columnsNote, type Outcome } from "./report.ts";
import { distinctRows, eachRow, idColumn, type Table } from "./table.ts";

export function importShoppers(project: Project, whole: Table, progress: Progress): Outcome {
  const table = distinctRows(whole, idColumn(whole, "shopper_id"));
  const ids = idColumn(table, "shopper_id");
  const rowOf = rowMaker(project, "shoppers");
  const rows = Int32Array.from(eachRow(table, progress), (row) => rowOf(cellOf(ids, row)));

  const others = table.columns.filter((column) => column !== ids);
  const personal = others.filter(isPersonal);
  saveAttributes(
    project,
    "shoppers",
    others.filter((column) => !personal.includes(column)),
    rows,
  );
  return { rows: rows.length, notes: columnsNote(personal, "Not stored, because it is personal") };
}
