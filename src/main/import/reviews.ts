import { readAmount } from "../../core/catalog/cells.ts";
import { cellOf } from "../../core/catalog/column.ts";
import type { Progress } from "../../core/progress.ts";
import { saveReviews } from "../store/history.ts";
import type { Project } from "../store/project.ts";
import { dateReader } from "./dates.ts";
import { productReferences, references } from "./references.ts";
import { type Outcome, unusedNote } from "./report.ts";
import { cellReader, eachRow, findColumn, idColumn, type Table } from "./table.ts";

export function importReviews(project: Project, table: Table, progress: Progress): Outcome {
  const shopperOf = references(project, "shoppers", idColumn(table, "shopper_id"));
  const { productOf, rows, notes } = productReferences(project, table);
  const ratings = findColumn(table, "rating", "stars", "score");
  const rating = cellReader(table, ratings, readRating, "a rating, such as 4 or 4.5");
  const date = dateReader(table);
  const texts = findColumn(table, "text");

  saveReviews(
    project,
    eachRow(table, progress).flatMap((row) => {
      const product = productOf(row);
      if (product === undefined) return [];
      return [
        {
          shopper: shopperOf(row),
          product,
          rating: rating(row),
          date: date(row),
          text: (texts && cellOf(texts, row)) || null,
        },
      ];
    }),
  );
  if (!ratings) notes.push("There is no rating column, so every row counts as a purchase.");
  return {
    rows,
    notes: [...notes, ...unusedNote(table, ["shopper_id", "product_id", "date", "text", ratings?.name ?? ""])],
  };
}

function readRating(cell: string): number | undefined {
  return readAmount(cell.replace(/ ?(\/|out of) ?\d+$/i, "").replace(",", "."))?.amount;
}
