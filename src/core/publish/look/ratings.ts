import type { Extras } from "../../../walk/extras.ts";
import { MIN_SHOPPERS } from "../../questions/question.ts";
import { readNumber } from "../../shop/cells.ts";
import { RATING, RATING_COUNT } from "../../shop/roles.ts";
import type { CellReader } from "./about.ts";

/** The imported reviews of each product that has any, by its id, and the highest rating that could be given. */
export type ReviewTotals = { best: number; byProduct: Map<string, { mean: number; count: number }> };

const STARS = 5;
/** Other scales, such as thumbs up and down, do not read as stars. */
const SCALES = [5, 10, 100];

/** What the shop's own pages say of a product where the catalog has that; otherwise what its reviews come to. */
export function ratingsOf(
  ids: string[],
  publicCells: CellReader,
  reviews?: ReviewTotals,
): Pick<Extras, "ratings" | "ratingCounts"> {
  const [means, counts] = [RATING, RATING_COUNT].map((header) => publicCells((name) => header.test(name)));
  const found = ids.map((id, product) => {
    const listed = { mean: listedRating(means[product]), count: readNumber(counts[product].replace(/^'/, "")) ?? 0 };
    if (listed.mean >= 1 && listed.mean <= STARS && Number.isInteger(listed.count) && listed.count > 0) return listed;
    const own = reviews?.byProduct.get(id);
    // The average of fewer would tell of one shopper's rating.
    return reviews && own && own.count >= MIN_SHOPPERS && SCALES.includes(reviews.best)
      ? { mean: (STARS * own.mean) / reviews.best, count: own.count }
      : undefined;
  });
  if (!found.some(Boolean)) return {};
  return {
    ratings: found.map((own) => Math.round(10 * (own?.mean ?? 0)) / 10),
    ratingCounts: found.map((own) => own?.count ?? 0),
  };
}

/** Shopify writes a rating as JSON, with its scale. */
function listedRating(cell: string): number {
  const field = (name: string) => Number(new RegExp(String.raw`"${name}": ?"?([\d.]+)`).exec(cell)?.[1]);
  return readNumber(cell.replace(/^'/, "")) ?? (STARS * field("value")) / field("scale_max");
}
