import type { Review } from "../../../core/ingest/reconcileReviews.ts";
import type { Sheet } from "../../sources/files/mapping/sheet.ts";
import { readDecision } from "../../store/decisions.ts";
import type { Project } from "../../store/project.ts";
import { readReviews } from "../../store/reviews.ts";

const COMPARED_LETTERS = 40;

/** Capitalised words are left out, since one copy may have lost its reviewer's name. */
function contentOf({ product, date, rating, text }: Omit<Review, "shopper">): string {
  const letters = (text ?? "").replaceAll(/\p{Lu}\p{L}*|[^\p{L}\d]/gu, "").slice(0, COMPARED_LETTERS);
  return `${product} ${date} ${rating} ${letters}`;
}

/**
 * The shop's site gives a review without its reviewer, and an export gives it with. For a review in `sheet`, this finds
 * the stored copy from the other source, once.
 */
export function otherCopyFinder(
  project: Project,
  sheet: Sheet,
): (review: Omit<Review, "shopper">) => Review | undefined {
  const { live } = sheet.layout;
  if (!live && readDecision(project, "shop address") === undefined) return () => undefined;
  const copies = Map.groupBy(readReviews(project, live ? "named" : "nameless"), contentOf);
  return (review) => copies.get(contentOf(review))?.pop();
}
