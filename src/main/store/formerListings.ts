import { z } from "zod";
import type { FormerListing } from "../../core/ingest/listedProduct.ts";
import { checkStored, parseStored } from "./json.ts";
import type { Project } from "./project.ts";

const listingSchema = z.object({
  id: z.string(),
  name: z.string(),
  url: z.string().nullable(),
  variants: z.array(
    z.object({
      id: z.string(),
      sku: z.string().nullable(),
      options: z.record(z.string(), z.string()),
      price: z.number().nullable(),
    }),
  ),
});

/** By each product's row, oldest first. */
export function readFormerListings(project: Project): Map<number, FormerListing[]> {
  const rows = project.prepare<[], [number, string]>("SELECT product, listing FROM former_listings ORDER BY row");
  const byProduct = Map.groupBy(rows.raw().all(), ([product]) => product);
  return new Map(
    Array.from(byProduct, ([row, some]) => [
      row,
      some.map(([, json]) => checkStored(listingSchema, parseStored(json))),
    ]),
  );
}

export function addFormerListings(project: Project, products: (FormerListing & { row: number })[]): void {
  const add = project.prepare("INSERT OR IGNORE INTO former_listings VALUES (NULL, ?, ?)");
  for (const product of products) add.run(product.row, JSON.stringify(listingSchema.parse(product)));
}

/** The ids that products once had, and that none has now. */
export function formerIds(project: Project) {
  return project
    .prepare<[], { former: string; id: string; row: number }>(
      `SELECT listing ->> 'id' AS former, id, products.row FROM former_listings JOIN products ON products.row = product
       WHERE former NOT IN (SELECT id FROM products) ORDER BY former_listings.row`,
    )
    .all();
}

/** Changes stored JSON in place, so that the products' ids under these keys, at any depth, are today's. */
export function withCurrentIds<T>(project: Project, stored: T, keys: string[]): T {
  const current = new Map<unknown, string>(formerIds(project).map(({ former, id }) => [former, id]));
  function mend(value: unknown, holdsIds: boolean): void {
    if (typeof value !== "object" || value === null || (Array.isArray(value) && typeof value[0] === "number")) return;
    for (const [key, part] of Object.entries(value)) {
      const isId = Array.isArray(value) ? holdsIds : keys.includes(key);
      if (isId && current.has(part)) Reflect.set(value, key, current.get(part));
      else mend(part, isId);
    }
  }
  if (current.size > 0) mend(stored, false);
  return stored;
}
