import { filledCells, rowsIn } from "../../../../core/shop/attribute.ts";
import { readNumber } from "../../../../core/shop/cells.ts";
import { cellOf } from "../../../../core/shop/column.ts";
import { readDates } from "../mapping/dates.ts";
import { cellsFor, columnFor, columnsFor, type Sheet } from "../mapping/sheet.ts";
import { withoutContacts, withoutName } from "../privacy.ts";
import { withoutMarkup } from "../reading/plainText.ts";
import { cellError, cellReader } from "../table.ts";
import { reviewStateReader } from "./statuses.ts";

export function reviewReader(sheet: Sheet) {
  checkScale(sheet);
  const [title, body] = [cellsFor(sheet, "title"), cellsFor(sheet, "text")];
  const authors = columnsFor(sheet, "author");
  return {
    rating: cellReader(sheet, columnFor(sheet, "rating"), readRating, "a rating, such as 4 or 4.5"),
    dates: readDates(sheet),
    text: (row: number) => {
      const written = withoutContacts([title(row), body(row)].filter(Boolean).map(withoutMarkup).join("\n"));
      return authors.reduce((text, author) => withoutName(text, cellOf(author, row)), written) || null;
    },
    state: reviewStateReader(sheet),
  };
}

export function ratingsIn(sheet: Sheet): { count: number; highest: number } {
  const column = columnFor(sheet, "rating");
  const cells = column ? filledCells(column) : [];
  return {
    count: rowsIn(cells),
    highest: cells.reduce((most, { cell }) => Math.max(most, readRating(cell) ?? 0), 0),
  };
}

/** One 50 among five-star ratings would stretch the scale until nothing else was a like. */
function checkScale(sheet: Sheet): void {
  const column = columnFor(sheet, "rating");
  if (!column || !sheet.layout.scale) return;
  const [, highest] = sheet.layout.scale;
  const cells = filledCells(column);
  const above = cells.filter(({ cell }) => (readRating(cell) ?? 0) > highest);
  if (above.length > 0 && rowsIn(above) < rowsIn(cells) / 2)
    throw cellError(sheet, column, above[0].cell, `is above the highest rating, ${highest}.`);
}

function readRating(cell: string): number | undefined {
  if (/^[★☆]+$/.test(cell)) return cell.replaceAll("☆", "").length;
  return readNumber(cell.replace(/ ?(\/|out of) ?\d+( stars)?$/i, "").replace(",", "."));
}
