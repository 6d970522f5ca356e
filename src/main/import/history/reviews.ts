import { filledCells, rowsIn } from "../../../core/catalog/attribute.ts";
import { readAmount } from "../../../core/catalog/cells.ts";
import type { Progress } from "../../../core/progress.ts";
import { keepRatingScale, reviewWriter } from "../../store/reviews.ts";
import type { Project } from "../../store/project.ts";
import { saveAnswers } from "./answers.ts";
import { dateReader } from "./dates.ts";
import { withoutMarkup } from "../reading/plainText.ts";
import { productFinder } from "../mentions.ts";
import { withoutContacts } from "../privacy.ts";
import { type Outcome, rowsNote, unnamed } from "../report.ts";
import { cellsFor, columnFor, type Sheet } from "../mapping/sheet.ts";
import { digest, shopperFinder } from "./shopperIds.ts";
import { cellError, cellReader, eachRow } from "../table.ts";
import { withdrawnReader } from "./withdrawn.ts";

export function reviewReader(sheet: Sheet) {
  checkScale(sheet);
  const [title, body] = [cellsFor(sheet, "title"), cellsFor(sheet, "text")];
  return {
    rating: cellReader(sheet, columnFor(sheet, "rating"), readRating, "a rating, such as 4 or 4.5"),
    date: dateReader(sheet),
    text: (row: number) =>
      withoutContacts([title(row), body(row)].filter(Boolean).map(withoutMarkup).join("\n")) || null,
    isWithdrawn: withdrawnReader(sheet),
  };
}

export function importReviews(project: Project, sheet: Sheet, progress: Progress): Outcome {
  const { productOf, account } = productFinder(project, sheet);
  const { rowOf, rowOfId, hasLinked } = shopperFinder(project, sheet);
  const read = reviewReader(sheet);
  const writer = reviewWriter(project);
  const shoppers = new Int32Array(sheet.rowNumbers.length);
  const [withdrawn, unrated]: number[][] = [[], []];
  const hasRatings = sheet.fields.includes("rating");
  const anonymous = new Map<string, number>();

  /** A review that names nobody is a shopper of its own, known by what it says. */
  function anonymousId(...content: unknown[]): string {
    const id = `review:${digest(JSON.stringify(content))}`;
    const twins = anonymous.get(id) ?? 0;
    anonymous.set(id, twins + 1);
    return twins > 0 ? `${id}:${twins}` : id;
  }

  for (const row of eachRow(sheet, progress)) {
    const counts = !read.isWithdrawn(row);
    if (!counts) withdrawn.push(row);
    const product = productOf(row, counts);
    if (!product) continue;
    const [rating, date, text] = [read.rating(row), read.date(row), read.text(row)];
    const named = rowOf(row, counts);
    const shopper = named === null ? rowOfId(anonymousId(product.id, date, rating, text), counts) : named;
    if (shopper === undefined) continue;
    const review = { shopper, product: product.row, rating, date, text };
    if (counts) {
      writer.save(review);
      if (rating === null && hasRatings) unrated.push(row);
      shoppers[row] = shopper;
    } else writer.withdraw(review);
  }

  const { kept, added, changed, gone } = writer.finish();
  keepRatingScale(project, sheet.layout.scale);
  const { notes, unmatched } = account();
  notes.push(...rowsNote(sheet, withdrawn, "skipped as spam, rejected or deleted"));
  notes.push(...rowsNote(sheet, unrated, "with no rating counted as a purchase"));
  if (!hasRatings) notes.push("There is no rating column, so every row counts as a purchase.");
  return {
    kept,
    changes: { added: unnamed(added), changed: unnamed(changed), gone: unnamed(gone) },
    changedMore: saveAnswers(project, sheet, shoppers, read.date) || hasLinked(),
    notes,
    unmatched,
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
  return readAmount(cell.replace(/ ?(\/|out of) ?\d+( stars)?$/i, "").replace(",", "."))?.amount;
}
