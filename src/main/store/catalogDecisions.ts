import { queryJson } from "./json.ts";
import type { Project } from "./project.ts";

/** How many reviews and order lines each product has, by its row. */
export function choicesByProduct(project: Project): Map<number, number> {
  // GROUP BY would sort them all.
  const chosen = queryJson<number[]>(
    project,
    "SELECT json_group_array(product) FROM (SELECT product FROM reviews UNION ALL SELECT product FROM order_lines WHERE quantity > 0)",
  );
  const counts = new Map<number, number>();
  for (const product of chosen) counts.set(product, (counts.get(product) ?? 0) + 1);
  return counts;
}
