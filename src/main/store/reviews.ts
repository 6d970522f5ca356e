import { crc32 } from "node:zlib";
import { readDecision, saveDecision } from "./decisions.ts";
import { queryJson } from "./json.ts";
import type { Project } from "./project.ts";

export type Review = {
  shopper: number;
  product: number;
  rating: number | null;
  date: string | null;
  text: string | null;
};

/** Identifies a review by its shopper, product and day. A later export may reword it, or withdraw it. */
const occasionOf = ({ shopper, product, date }: Review) => `${shopper} ${product} ${date}`;
/** A number, because a million strings would double an import's memory. It need only differ within one shopper's reviews. */
const contentOf = ({ shopper, product, date, rating, text }: Review) =>
  shopper * 2 ** 32 + crc32(text ?? "", crc32(`${product} ${date} ${rating} `));

/** Rows to a statement: crossing into SQLite costs more than the insert. */
const BATCH = 100;

/** Adds a file's reviews to the stored ones. Those that are stored already, word for word, are left alone. */
export function reviewWriter(project: Project) {
  const last = project.prepare("SELECT max(row) FROM reviews").pluck().get();
  const stored = project.prepare<[unknown], Review & { row: number }>("SELECT * FROM reviews WHERE row <= ?");
  const unclaimed = new Map<number, number>();
  for (const content of Iterator.from(stored.iterate(last)).map(contentOf))
    unclaimed.set(content, (unclaimed.get(content) ?? 0) + 1);
  const insertOf = (rows: number) =>
    project.prepare(
      `INSERT OR FAIL INTO reviews (shopper, product, rating, date, text) VALUES ${Array(rows).fill("(?, ?, ?, ?, ?)").join()}`,
    );
  const insertBatch = insertOf(BATCH);
  const waiting: unknown[] = [];
  const occasions = new Map<string, "reworded" | "withdrawn">();
  let [kept, inserted] = [0, 0];

  function claim(review: Review): boolean {
    const content = contentOf(review);
    const count = unclaimed.get(content);
    if (count) unclaimed.set(content, count - 1);
    return Boolean(count);
  }

  return {
    save(review: Review): void {
      kept++;
      if (unclaimed.size > 0) {
        if (claim(review)) return;
        occasions.set(occasionOf(review), "reworded");
      }
      waiting.push(review.shopper, review.product, review.rating, review.date, review.text);
      if (++inserted % BATCH === 0) insertBatch.run(...waiting.splice(0));
    },

    withdraw(review: Review): void {
      if (!occasions.has(occasionOf(review))) occasions.set(occasionOf(review), "withdrawn");
    },

    finish(): Record<"kept" | "added" | "changed" | "gone", number> {
      if (waiting.length > 0) insertOf(inserted % BATCH).run(waiting);
      const outdated: Record<"reworded" | "withdrawn", number[]> = { reworded: [], withdrawn: [] };
      for (const review of occasions.size > 0 ? stored.iterate(last) : []) {
        const reason = occasions.get(occasionOf(review));
        if (reason && claim(review)) outdated[reason].push(review.row);
      }
      const rows = Object.values(outdated).flat();
      project.prepare("DELETE FROM reviews WHERE row IN (SELECT value FROM json_each(?))").run(JSON.stringify(rows));
      const changed = Math.min(outdated.reworded.length, inserted);
      return { kept, added: inserted - changed, changed, gone: rows.length - changed };
    },
  };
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
