import { takeRows } from "../../../core/shop/column.ts";
import { range } from "../../../core/lib/numbers.ts";
import { erasedTest, lastShopperRow } from "../../store/erased.ts";
import type { Progress } from "../../../core/lib/progress.ts";
import { saveAttributes } from "../../store/attributes.ts";
import type { Project } from "../../store/project.ts";
import { countRows } from "../../store/shop.ts";
import { differingCells } from "./attributeChanges.ts";
import { ERASED, type ImportOutcome, rowsNote, unnamed } from "../../sources/files/report.ts";
import { columnFor, columnsFor, type Sheet } from "../../sources/files/mapping/sheet.ts";
import { distinctRows, eachRow, emptyCellError, withoutRows } from "../../sources/files/table.ts";
import { shopperLookup } from "./shopperIds.ts";

export function importShoppers(project: Project, whole: Sheet, progress: Progress): ImportOutcome {
  const ids = columnFor(whole, "shopper_id");
  const distinct = ids ? distinctRows(whole, ids) : whole;
  const erased = erasedTest(project)
    ? range(distinct.rowNumbers.length).filter(shopperLookup(project, distinct, () => false).isErased)
    : [];
  const sheet = withoutRows(distinct, new Set(erased));
  const last = lastShopperRow(project);
  const before = countRows(project, "shoppers");
  const { rowOf, hasLinked } = shopperLookup(project, sheet);
  const rows = Int32Array.from(eachRow(sheet, progress), (row) => {
    const shopper = rowOf(row);
    if (!shopper) throw emptyCellError(sheet, row, ids?.name ?? "email");
    return shopper;
  });
  const added = new Set(rows.filter((row) => row > last)).size;

  // One email may answer a survey twice, and then the later row holds.
  const places = ids
    ? undefined
    : Int32Array.from(new Map(Array.from(rows, (shopper, place) => [shopper, place])).values());
  const shoppers = places?.map((place) => rows[place]) ?? rows;
  const attributes = columnsFor(sheet, "attribute").map((column) => (places ? takeRows(column, places) : column));
  const changed = new Set<number>();
  for (const differing of before > 0 ? differingCells(project, "shoppers", attributes, shoppers) : []) {
    // The earlier shoppers have the lowest rows.
    for (const place of differing) if (shoppers[place] <= last) changed.add(place);
  }
  saveAttributes(project, "shoppers", attributes, shoppers);
  return {
    kept: shoppers.length,
    changes: { added: unnamed(added), changed: unnamed(changed.size), gone: unnamed(0) },
    changedMore: hasLinked(),
    notes: rowsNote(distinct, erased, ERASED),
    unmatched: [],
  };
}
