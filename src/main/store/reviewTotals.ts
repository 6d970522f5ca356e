import type { ReviewTotals } from "../../core/publish/look/ratings.ts";
import { readDecision } from "./decisions.ts";
import type { Project } from "./project.ts";

export function readReviewTotals(project: Project): ReviewTotals {
  const rows = project
    .prepare<[], { id: string; mean: number; count: number; highest: number }>(
      `SELECT id, mean, count, highest FROM products JOIN (
         SELECT product, avg(rating) AS mean, count(*) AS count, max(rating) AS highest
         FROM reviews WHERE rating IS NOT NULL GROUP BY product) ON product = products.row`,
    )
    .all();
  return {
    best: readDecision(project, "rating scale")?.[1] ?? rows.reduce((best, { highest }) => Math.max(best, highest), 0),
    byProduct: new Map(rows.map(({ id, mean, count }) => [id, { mean, count }])),
  };
}
