import { crc32 } from "node:zlib";
import { readDecision, saveDecision } from "./decisions.ts";
import type { Project } from "./project.ts";

export type Review = {
  shopper: number;
  product: number;
  rating: number | null;
  date: string | null;
  text: string | null;
};

/** One shopper's say on one product on one day. A later export may reword it, or withdraw it. */
const occasionOf = ({ shopper, product, date }: Review) => `${shopper} ${product} ${date}`;
const contentOf = (review: Review) => `${occasionOf(review)}|${review.rating} ${crc32(review.text ?? "")}`;

/** Adds a file's reviews to the stored ones. Those that are stored already, word for word, are left alone. */
export function reviewWriter(project: Project) {
  const unclaimed = new Map<string, number[]>();
  for (const review of project.prepare<[], Review & { row: number }>("SELECT * FROM reviews").iterate()) {
    const content = contentOf(review);
    if (!unclaimed.get(content)?.push(review.row)) unclaimed.set(content, [review.row]);
  }
  const insert = project.prepare("INSERT INTO reviews (shopper, product, rating, date, text) VALUES (?, ?, ?, ?, ?)");
  const occasions = new Map<string, "reworded" | "withdrawn">();
  let [kept, inserted] = [0, 0];

  return {
    save(review: Review): void {
      kept++;
      if (unclaimed.size > 0) {
        if (unclaimed.get(contentOf(review))?.pop() !== undefined) return;
        occasions.set(occasionOf(review), "reworded");
      }
      insert.run(review.shopper, review.product, review.rating, review.date, review.text);
      inserted++;
    },

    withdraw(review: Review): void {
      if (!occasions.has(occasionOf(review))) occasions.set(occasionOf(review), "withdrawn");
    },

    finish(): Record<"kept" | "added" | "changed" | "gone", number> {
      const remove = project.prepare("DELETE FROM reviews WHERE row = ?");
      const removed = { reworded: 0, withdrawn: 0 };
      for (const [content, rows] of unclaimed) {
        const reason = rows.length > 0 && occasions.get(content.split("|")[0]);
        if (reason) for (const row of rows) removed[reason] += remove.run(row).changes;
      }
      const changed = Math.min(removed.reworded, inserted);
      return { kept, added: inserted - changed, changed, gone: removed.withdrawn + removed.reworded - changed };
    },
  };
}

/** Keeps the scale that a format fixes, for as long as every stored rating lies on it. */
export function keepRatingScale(project: Project, stated: [number, number] | undefined): void {
  const scale = stated ?? readDecision<[number, number] | null>(project, "rating scale", null);
  if (!scale) return;
  const outside = project.prepare("SELECT 1 FROM reviews WHERE rating NOT BETWEEN ? AND ? LIMIT 1").get(...scale);
  saveDecision(project, "rating scale", outside ? null : scale);
}
