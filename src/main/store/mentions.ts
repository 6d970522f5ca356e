import { z } from "zod";
import type { ProductReference } from "../../core/ingest/productMatcher.ts";
import { checkStored, queryJson } from "./json.ts";
import { MENTIONED_LINES } from "./orders.ts";
import type { Project } from "./project.ts";

const text = z.string().default("");
const mentionSchema = z.object({
  product_id: text,
  handle: text,
  sku: text,
  name: text,
  variant: text,
  vendor: text,
  price: z.number().nullable().default(null),
});
const storedSchema = z.object({
  row: z.int(),
  mention: mentionSchema,
  product: z.int().nullable(),
  variant: z.string().nullable(),
});

/** One way in which lines or reviews name a product, with the row of the product that it stands for, if any. */
export type StoredMention = z.infer<typeof storedSchema>;

export function mentionText(mention: ProductReference): string {
  return JSON.stringify(mentionSchema.parse(mention), (_, part) => (part === "" || part === null ? undefined : part));
}

export function readMentions(project: Project): StoredMention[] {
  const mentions = queryJson(
    project,
    `SELECT json_group_array(json_object('row', row, 'mention', json(parts), 'product', product, 'variant', variant)) FROM mentions`,
  );
  return checkStored(z.array(storedSchema), mentions);
}

/** Adds a mention, or changes what one with a `row` stands for. Gives the row. */
export function mentionWriter(project: Project) {
  const write = project.prepare(
    "INSERT INTO mentions VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET product = excluded.product, variant = excluded.variant",
  );
  return ({ row, mention, product, variant }: Omit<StoredMention, "row"> & { row?: number }): number => {
    const { lastInsertRowid } = write.run(row ?? null, mentionText(mention), product, variant);
    return row ?? Number(lastInsertRowid);
  };
}

const USES = `SELECT mention FROM (SELECT DISTINCT row, mention FROM (${MENTIONED_LINES}))
  UNION ALL SELECT mention FROM reviews WHERE mention NOT NULL UNION ALL SELECT mention FROM unmatched_reviews`;

/** How many orders and reviews have each mention, by its row. */
export function mentionCounts(project: Project): Map<number, number> {
  return new Map(
    project.prepare<[], [number, number]>(`SELECT mention, count(*) FROM (${USES}) GROUP BY 1`).raw().all(),
  );
}

/** A line's name may hold what its buyer had engraved. */
export function dropUnusedMentions(project: Project): void {
  project.exec(`DELETE FROM mentions WHERE row NOT IN (${USES})`);
}
