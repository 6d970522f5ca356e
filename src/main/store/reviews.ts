import { crc32 } from "node:zlib";
import { type Review, reviewReconciler } from "../../core/ingest/reconcileReviews.ts";
import { readDecision, saveDecision } from "./decisions.ts";
import { queryJson } from "./json.ts";
import type { Project } from "./project.ts";

/** Rows to a statement: crossing into SQLite costs more than the insert. */
const BATCH = 100;

/** An unmatched review has no product, so its mention stands in for one. */
const TABLES = {
  reviews: { product: "product", columns: ["shopper", "mention", "rating", "date", "text", "product"] },
  unmatched_reviews: { product: "mention", columns: ["shopper", "mention", "rating", "date", "text"] },
};

/** Adds reviews to the stored ones. Those that are stored already, word for word, are left alone. */
export function reviewWriter(project: Project, table: keyof typeof TABLES) {
  const { product, columns } = TABLES[table];
  const last = project.prepare(`SELECT max(row) FROM ${table}`).pluck().get();
  const stored = project.prepare<[unknown], Review & { row: number }>(
    `SELECT row, shopper, ${product} AS product, rating, date, text FROM ${table} WHERE row <= ?`,
  );
  const reconciler = reviewReconciler(() => stored.iterate(last), crc32);
  const insertOf = (rows: number) =>
    project.prepare(
      `INSERT OR FAIL INTO ${table} (${columns.join()}) VALUES ${Array(rows)
        .fill(`(${columns.map(() => "?").join()})`)
        .join()}`,
    );
  const insertBatch = insertOf(BATCH);
  const waiting: unknown[] = [];
  let [kept, inserted] = [0, 0];

  return {
    save(review: Review, mention: number, swapped?: string | null, isSure?: boolean): void {
      kept++;
      if (!reconciler.isNew(review, swapped, isSure)) return;
      waiting.push(review.shopper, mention, review.rating, review.date, review.text);
      if (table === "reviews") waiting.push(review.product);
      if (++inserted % BATCH === 0) insertBatch.run(...waiting.splice(0));
    },

    withdraw: (review: Review) => reconciler.withdraw(review),

    finish(): Record<"kept" | "added" | "changed" | "gone", number> {
      if (waiting.length > 0) insertOf(inserted % BATCH).run(waiting);
      const { reworded, withdrawn } = reconciler.outdated();
      const rows = [...reworded, ...withdrawn];
      project.prepare(`DELETE FROM ${table} WHERE row IN (SELECT value FROM json_each(?))`).run(JSON.stringify(rows));
      const changed = Math.min(reworded.length, inserted);
      return { kept, added: inserted - changed, changed, gone: rows.length - changed };
    },
  };
}

/** Takes out the reviews, matched or not, that have one of these mentions. `name` is their shopper's id. */
export function takeReviews(project: Project, mentions: number[]) {
  type Taken = Omit<Review, "product"> & { mention: number; name: string };
  return Object.keys(TABLES).flatMap((table) =>
    project
      .prepare<[string], Taken>(
        `DELETE FROM ${table} WHERE mention IN (SELECT value FROM json_each(?))
         RETURNING shopper, mention, rating, date, text, (SELECT id FROM shoppers WHERE shoppers.row = shopper) AS name`,
      )
      .all(JSON.stringify(mentions)),
  );
}

/** Each text is cut to its start. */
export function readReviews(project: Project, whose: "named" | "nameless"): Iterable<Review> {
  return project
    .prepare<[number], Review>(
      `SELECT shopper, product, rating, date, substr(text, 1, 200) AS text
       FROM reviews JOIN shoppers ON shoppers.row = shopper WHERE (id GLOB 'review:*') = ?`,
    )
    .iterate(Number(whose === "nameless"));
}

export function ratingsStored(project: Project): { count: number; highest: number } {
  return queryJson(
    project,
    "SELECT json_object('count', count(rating), 'highest', coalesce(max(rating), 0)) FROM reviews",
  );
}

/** Keeps the scale that a format fixes, for as long as every stored rating lies on it. */
export function keepRatingScale(project: Project, stated: [number, number] | undefined): void {
  const scale = stated ?? readDecision(project, "rating scale");
  if (!scale) return;
  const outside = project.prepare("SELECT 1 FROM reviews WHERE rating NOT BETWEEN ? AND ? LIMIT 1").get(...scale);
  saveDecision(project, "rating scale", outside ? null : scale);
}
