import { firstId } from "../../../core/ingest/productIdentity.ts";
import type { ReferableProduct, ProductReference } from "../../../core/ingest/productMatcher.ts";
import { nameOf } from "../../../core/ingest/mentions.ts";
import type { Review } from "../../../core/ingest/reconcileReviews.ts";
import { InputError } from "../../../core/lib/inputError.ts";
import type { Progress } from "../../../core/lib/progress.ts";
import { digest } from "../../lib/digest.ts";
import { ratingsIn, reviewReader } from "../../sources/files/history/reviews.ts";
import type { Sheet } from "../../sources/files/mapping/sheet.ts";
import { ERASED, type ImportOutcome, rowsNote, unnamed } from "../../sources/files/report.ts";
import { eachRow } from "../../sources/files/table.ts";
import { erasedReviewTest, erasedTest } from "../../store/erased.ts";
import { saveMapping } from "../../store/importChoices.ts";
import type { Project } from "../../store/project.ts";
import { keepRatingScale, ratingsStored, reviewWriter } from "../../store/reviews.ts";
import { saveAnswers } from "./answers.ts";
import { productLookup } from "./mentions.ts";
import { shopperLookup } from "./shopperIds.ts";
import { otherCopyFinder } from "./siteReviews.ts";
import { spamMemory } from "./spamMemory.ts";

const ENOUGH_RATINGS = 20;

export function importReviews(project: Project, sheet: Sheet, progress: Progress): ImportOutcome {
  const { mentionOn, account, checkIds } = productLookup(project, sheet);
  const read = reviewReader(sheet);
  const { rowOf, rowOfId, namesOn, isErased, hasLinked } = shopperLookup(project, sheet, (row) => !read.state(row));
  checkSameScale(project, sheet);
  const [matched, waiting] = [reviewWriter(project, "reviews"), reviewWriter(project, "unmatched_reviews")];
  const shoppers = new Int32Array(sheet.rowNumbers.length);
  const [withdrawn, unapproved, revived, unrated, deleted]: number[][] = [[], [], [], [], []];
  const [erased, isErasedReview] = [erasedTest(project), erasedReviewTest(project)];
  const hasRatings = sheet.fields.includes("rating");
  const { dateOn, swappedOn, provenOrder } = read.dates;
  const spam = spamMemory(
    project,
    sheet,
    (row) => read.state(row) === "withdrawn" && !isErased(row),
    (row) => ({
      about: mentionOn(row, false).product?.row ?? -mentionOn(row, false).row,
      date: dateOn(row),
      content: () => [namesOn(row)[0], read.rating(row), read.text(row)],
    }),
  );
  const otherCopyOf = otherCopyFinder(project, sheet);
  const twins = new Map<string, number>();

  function numbered(id: string): string {
    const before = twins.get(id) ?? 0;
    twins.set(id, before + 1);
    return before > 0 ? `${id}:${before}` : id;
  }

  for (const row of eachRow(sheet, progress)) {
    const state = read.state(row);
    const leftOut = isErased(row) ? deleted : state === "unapproved" && unapproved;
    if (leftOut) {
      leftOut.push(row);
      continue;
    }
    const counts = !state;
    if (!counts) withdrawn.push(row);
    const found = mentionOn(row, counts);
    // A review of the shop itself names no product.
    if (found.name === "") continue;
    if (counts && spam.wasWithdrawn(row)) {
      revived.push(row);
      continue;
    }
    const [rating, date, text, swapped] = [read.rating(row), dateOn(row), read.text(row), swappedOn(row)];
    const product = found.product?.row ?? found.row;
    const named = rowOf(row, counts);
    const copy = found.product && (named || sheet.layout.live) && otherCopyOf({ product, rating, date, text });
    if (copy && !named) continue;
    if (copy) matched.withdraw(copy);
    const nameless = named === null ? numbered(anonymousId(found, { date, rating, text })) : undefined;
    if (named ? isErasedReview?.({ shopper: named, product, rating, date, text }) : erased?.(["shopper", nameless])) {
      deleted.push(row);
      continue;
    }
    const misdated =
      nameless && swapped && nameless.replace(ANONYMOUS, anonymousId(found, { date: swapped, rating, text }));
    const shopper = nameless ? (misdated && rowOfId(misdated, false)) || rowOfId(nameless, counts) : named;
    if (!shopper) continue;
    const [writer, review] = [found.product ? matched : waiting, { shopper, product, rating, date, text }];
    if (counts) {
      writer.save(review, found.row, swapped, provenOrder !== undefined);
      if (rating === null && hasRatings) unrated.push(row);
      shoppers[row] = shopper;
    } else writer.withdraw(review);
  }

  checkIds();
  const [{ kept, added, changed, gone }, held] = [matched.finish(), waiting.finish()];
  keepRatingScale(project, sheet.layout.scale);
  // So that the next file, whose dates may not show their order, is read like this one.
  if (provenOrder !== undefined && provenOrder !== (sheet.layout.dayFirst ?? provenOrder))
    saveMapping(project, { ...sheet.layout, dayFirst: provenOrder });
  const { notes, unmatched } = account();
  return {
    kept,
    changes: { added: unnamed(added), changed: unnamed(changed), gone: unnamed(gone) },
    changedMore: [
      held.added + held.changed + held.gone > 0,
      spam.save(),
      saveAnswers(project, sheet, shoppers, dateOn),
      hasLinked(),
    ].includes(true),
    notes: [
      ...notes,
      ...read.dates.notes,
      ...rowsNote(sheet, withdrawn, "skipped as spam, rejected or deleted"),
      ...rowsNote(sheet, unapproved, "skipped as not approved"),
      ...rowsNote(sheet, revived, "skipped because another export shows the review as spam, rejected or deleted"),
      ...rowsNote(sheet, deleted, ERASED),
      ...rowsNote(sheet, unrated, "with no rating counted as a purchase"),
      ...(hasRatings ? [] : ["There is no rating column, so every row counts as a purchase."]),
    ],
    unmatched,
  };
}

/** An anonymous reviewer's id, without the number that tells twins apart. */
export const ANONYMOUS = /^review:[^:]+/;

/** A review that names nobody gets a shopper of its own, identified by its content. */
export function anonymousId(
  { product, mention }: { product?: ReferableProduct; mention: ProductReference },
  { date, rating, text }: Pick<Review, "date" | "rating" | "text">,
): string {
  return `review:${digest(JSON.stringify([product ? firstId(product) : [nameOf(mention)], date, rating, text]))}`;
}

/** Beside ratings out of ten, no five-star review would be a like. A few low ones say nothing of their scale. */
function checkSameScale(project: Project, sheet: Sheet): void {
  const [incoming, stored] = [ratingsIn(sheet), ratingsStored(project)];
  const [low, high] = [incoming, stored].toSorted((a, b) => a.highest - b.highest);
  if (low.count < ENOUGH_RATINGS || high.highest < 1.5 * low.highest || high.highest === low.highest) return;
  throw new InputError(
    `The ratings in ${sheet.file} go up to ${incoming.highest}, but those imported before go up to ${stored.highest}. Put them on one scale.`,
  );
}
