import { cellOf, takeRows } from "../../../core/shop/column.ts";
import { byText } from "../../../core/lib/text.ts";
import { saveAttributes } from "../../store/attributes.ts";
import type { Project } from "../../store/project.ts";
import { differingCells } from "./attributeChanges.ts";
import { columnsFor, type Sheet } from "../../sources/files/mapping/sheet.ts";

/**
 * Saves the custom questions of a reviews or orders file as shopper attributes, and says whether any changed. A
 * shopper's latest answer holds, and a blank erases nothing. `shoppers` has each row's shopper, or 0.
 */
export function saveAnswers(
  project: Project,
  sheet: Sheet,
  shoppers: Int32Array,
  date: (row: number) => string | null,
): boolean {
  let changed = false;
  for (const column of columnsFor(sheet, "attribute")) {
    const latest = new Map<number, number>();
    const isLater = (row: number, other: number) =>
      (byText(date(row) ?? "", date(other) ?? "") || byText(cellOf(column, row), cellOf(column, other))) > 0;
    shoppers.forEach((shopper, row) => {
      const other = latest.get(shopper);
      if (shopper > 0 && column.codes[row] > 0 && (other === undefined || isLater(row, other)))
        latest.set(shopper, row);
    });
    const [answers, rows] = [[takeRows(column, Int32Array.from(latest.values()))], Int32Array.from(latest.keys())];
    changed ||= differingCells(project, "shoppers", answers, rows)[0].length > 0;
    saveAttributes(project, "shoppers", answers, rows);
  }
  return changed;
}
