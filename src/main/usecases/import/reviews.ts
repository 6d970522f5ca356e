import { filledCells, rowsIn } from "../../../core/shop/attribute.ts";
import { readNumber } from "../../../core/shop/cells.ts";
import { cellOf } from "../../../core/shop/column.ts";
import { InputError } from "../../../core/lib/inputError.ts";
import type { Progress } from "../../../core/lib/progress.ts";
import { digest } from "../../lib/digest.ts";
import { erasedTest, reviewMark } from "../../store/erased.ts";
import { keepRatingScale, ratingsStored, reviewWriter } from "../../store/reviews.ts";
import type { Project } from "../../store/project.ts";
import { saveAnswers } from "./answers.ts";
import { dateReader } from "../../sources/files/mapping/dates.ts";
import { withoutMarkup } from "../../sources/files/reading/plainText.ts";
import { withoutContacts, withoutName } from "../../sources/files/privacy.ts";
import { ERASED, type Outcome, rowsNote, unnamed } from "../../sources/files/report.ts";
import { cellsFor, columnFor, columnsFor, type Sheet } from "../../sources/files/mapping/sheet.ts";
import { productLookup } from "./mentions.ts";
import { cellError, cellReader, eachRow } from "../../sources/files/table.ts";
import { shopperLookup } from "./shopperIds.ts";
import { spamMemory } from "./spamMemory.ts";
import { withdrawnReader } from "../../sources/files/mapping/withdrawn.ts";

const ENOUGH_RATINGS = 20;

export function reviewReader(sheet: Sheet) {
  checkScale(sheet);
  const [title, body] = [cellsFor(sheet, "title"), cellsFor(sheet, "text")];
  const authors = columnsFor(sheet, "author");
  return {
    rating: cellReader(sheet, columnFor(sheet, "rating"), readRating, "a rating, such as 4 or 4.5"),
    date: dateReader(sheet),
    text: (row: number) => {
      const written = withoutContacts([title(row), body(row)].filter(Boolean).map(withoutMarkup).join("\n"));
      return authors.reduce((text, author) => withoutName(text, cellOf(author, row)), written) || null;
    },
    isWithdrawn: withdrawnReader(sheet),
  };
}

export function importReviews(project: Project, sheet: Sheet, progress: Progress): Outcome {
  const { productOf, account } = productLookup(project, sheet);
  const { rowOf, rowOfId, namesOn, isErased, hasLinked } = shopperLookup(project, sheet);
  const read = reviewReader(sheet);
  checkSameScale(project, sheet);
  const writer = reviewWriter(project);
  const shoppers = new Int32Array(sheet.rowNumbers.length);
  const [withdrawn, revived, unrated, deleted]: number[][] = [[], [], [], []];
  const erased = erasedTest(project);
  const hasRatings = sheet.fields.includes("rating");
  const spam = spamMemory(project, sheet, (row) => ({
    withdrawn: read.isWithdrawn(row) === true,
    product: productOf(row, false)?.row,
    date: read.date(row),
    content: () => [namesOn(row)[0], read.rating(row), read.text(row)],
  }));
  const anonymous = new Map<string, number>();

  /** A review that names nobody gets a shopper of its own, identified by its content. */
  function anonymousId(...content: unknown[]): string {
    const id = `review:${digest(JSON.stringify(content))}`;
    const twins = anonymous.get(id) ?? 0;
    anonymous.set(id, twins + 1);
    return twins > 0 ? `${id}:${twins}` : id;
  }

  for (const row of eachRow(sheet, progress)) {
    if (isErased(row)) {
      deleted.push(row);
      continue;
    }
    const counts = !read.isWithdrawn(row);
    if (!counts) withdrawn.push(row);
    const product = productOf(row, counts);
    if (!product) continue;
    if (counts && spam.wasWithdrawn(row)) {
      revived.push(row);
      continue;
    }
    const [rating, date, text] = [read.rating(row), read.date(row), read.text(row)];
    const named = rowOf(row, counts);
    const nameless = named === null ? anonymousId(product.id, date, rating, text) : undefined;
    if (
      erased?.(named ? reviewMark({ shopper: named, product: product.row, rating, date, text }) : ["shopper", nameless])
    ) {
      deleted.push(row);
      continue;
    }
    const shopper = nameless ? rowOfId(nameless, counts) : named;
    if (!shopper) continue;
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
  notes.push(
    ...rowsNote(sheet, revived, "skipped because another export shows the review as spam, rejected or deleted"),
  );
  notes.push(...rowsNote(sheet, deleted, ERASED));
  notes.push(...rowsNote(sheet, unrated, "with no rating counted as a purchase"));
  if (!hasRatings) notes.push("There is no rating column, so every row counts as a purchase.");
  return {
    kept,
    changes: { added: unnamed(added), changed: unnamed(changed), gone: unnamed(gone) },
    changedMore: [spam.save(), saveAnswers(project, sheet, shoppers, read.date), hasLinked()].includes(true),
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

/** Beside ratings out of ten, no five-star review would be a like. A few low ones say nothing of their scale. */
function checkSameScale(project: Project, sheet: Sheet): void {
  const column = columnFor(sheet, "rating");
  const cells = column ? filledCells(column) : [];
  const incoming = {
    count: rowsIn(cells),
    highest: cells.reduce((most, { cell }) => Math.max(most, readRating(cell) ?? 0), 0),
  };
  const stored = ratingsStored(project);
  const [low, high] = [incoming, stored].toSorted((a, b) => a.highest - b.highest);
  if (low.count < ENOUGH_RATINGS || high.highest < 1.5 * low.highest || high.highest === low.highest) return;
  throw new InputError(
    `The ratings in ${sheet.file} go up to ${incoming.highest}, but those imported before go up to ${stored.highest}. Put them on one scale.`,
  );
}

function readRating(cell: string): number | undefined {
  if (/^[★☆]+$/.test(cell)) return cell.replaceAll("☆", "").length;
  return readNumber(cell.replace(/ ?(\/|out of) ?\d+( stars)?$/i, "").replace(",", "."));
}
