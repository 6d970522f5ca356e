export type Review = {
  shopper: number;
  product: number;
  rating: number | null;
  date: string | null;
  text: string | null;
};

/** Identifies a review by its shopper, product and day. A later export may reword it, or withdraw it. */
const occasionOf = ({ shopper, product, date }: Review) => `${shopper} ${product} ${date}`;

/**
 * Compares a file's reviews, one by one, with the stored ones, which are gone through twice and never held.
 * `checksum` is of 32 bits, and goes on from `start`.
 */
export function reviewReconciler(
  stored: () => Iterable<Review & { row: number }>,
  checksum: (text: string, start?: number) => number,
) {
  /** A number, because a million strings would double an import's memory. It need only differ within one shopper's reviews. */
  const contentOf = ({ shopper, product, date, rating, text }: Review) =>
    shopper * 2 ** 32 + checksum(text ?? "", checksum(`${product} ${date} ${rating} `));
  const unclaimed = new Map<number, number>();
  for (const content of Iterator.from(stored()).map(contentOf))
    unclaimed.set(content, (unclaimed.get(content) ?? 0) + 1);
  const occasions = new Map<string, "reworded" | "withdrawn">();

  function claim(review: Review): boolean {
    const content = contentOf(review);
    const count = unclaimed.get(content);
    if (count) unclaimed.set(content, count - 1);
    return Boolean(count);
  }

  return {
    /**
     * Whether it has to be stored. `swapped` is its date with the day and the month changed over, where its cell could
     * be read so. A review that is stored under that date is this one, and is put right if this file `isSure` of its order.
     */
    isNew(review: Review, swapped: string | null = null, isSure = false): boolean {
      if (unclaimed.size === 0) return true;
      const other = swapped === null ? undefined : { ...review, date: swapped };
      const misdated = other && unclaimed.get(contentOf(other)) ? other : undefined;
      if (misdated && isSure) occasions.set(occasionOf(misdated), "reworded");
      if (claim(review) || (misdated && !isSure && claim(misdated))) return false;
      occasions.set(occasionOf(review), "reworded");
      return true;
    },

    withdraw(review: Review): void {
      if (unclaimed.size > 0 && !occasions.has(occasionOf(review))) occasions.set(occasionOf(review), "withdrawn");
    },

    /** The rows of the stored reviews that the file has done away with. */
    outdated(): Record<"reworded" | "withdrawn", number[]> {
      const rows: Record<"reworded" | "withdrawn", number[]> = { reworded: [], withdrawn: [] };
      for (const review of occasions.size > 0 ? stored() : []) {
        const reason = occasions.get(occasionOf(review));
        if (reason && claim(review)) rows[reason].push(review.row);
      }
      return rows;
    },
  };
}
