import { digest } from "../lib/digest.ts";
import type { Project } from "./project.ts";
import { looseId } from "../../core/ingest/productMatcher.ts";
import type { Review } from "../../core/ingest/reconcileReviews.ts";

/** Identifies something erased. Only a one-way code of it is kept. */
export type ErasedKey = [kind: "shopper" | "order" | "review" | "visit" | "visitor", ...parts: unknown[]];

export const reviewMark = ({ shopper, product, rating, date, text }: Review): ErasedKey => [
  "review",
  shopper,
  product,
  rating,
  date,
  text,
];

export const erasedDigest = (mark: ErasedKey) => digest(JSON.stringify(mark));

export function markErased(project: Project, marks: ErasedKey[]): void {
  const add = project.prepare("INSERT OR IGNORE INTO erased VALUES (?)");
  for (const mark of marks) add.run(erasedDigest(mark));
}

/** Tells what has been erased; `undefined` if nothing, so that an import need not ask. */
export function erasedTest(project: Project): ((mark: ErasedKey) => boolean) | undefined {
  const codes = new Set(project.prepare<[], string>("SELECT code FROM erased").pluck().all());
  return codes.size > 0 ? (mark) => codes.has(erasedDigest(mark)) : undefined;
}

/** Stands for every way in which a spreadsheet may respell the id. */
export const respelledShopperMark = (id: string): ErasedKey => ["shopper", looseId(id), "respelled"];

/** The ids that a file spells in one way only. If it has both 17 and 0017, neither is a respelling of the other. */
export function soleSpellings(ids: Iterable<string>): Set<string> {
  return new Set(
    Map.groupBy(ids, looseId)
      .values()
      .flatMap((alike) => (alike.length === 1 ? alike : [])),
  );
}

/** Another system may have used the number on another day, and an export may give no day. */
export function orderMarks(
  number: string,
  date: string | null,
  anySpelling = true,
): { kept: ErasedKey[]; sought: ErasedKey[] } {
  const on = (day: string | null): ErasedKey[] => {
    const exact: ErasedKey = ["order", number, day];
    return anySpelling ? [exact, ["order", looseId(number), day, "respelled"]] : [exact];
  };
  return { kept: [date, "any"].flatMap(on), sought: (date === null ? ["any"] : [date, null]).flatMap(on) };
}

/** Erasing leaves gaps, so this is not the number of shoppers. */
export function lastShopperRow(project: Project): number {
  return Number(project.prepare("SELECT max(row) FROM shoppers").pluck().get());
}

/** Tells a review that has been erased, though its shopper may have joined another since. */
export function erasedReviewTest(project: Project): ((review: Review) => boolean) | undefined {
  const erased = erasedTest(project);
  if (!erased) return undefined;
  const joined = project.prepare<[], [number, number]>(
    "SELECT shopper, former_row FROM shopper_emails WHERE former_row NOT NULL",
  );
  const former = Map.groupBy(joined.raw().all(), ([shopper]) => shopper);
  return (review) =>
    erased(reviewMark(review)) ||
    (former.get(review.shopper) ?? []).some(([, shopper]) => erased(reviewMark({ ...review, shopper })));
}
