import { z } from "zod";
import type { KeptCase, StoredCase } from "../../core/cases/history.ts";
import { wishSchema } from "../../core/cases/wishSchema.ts";
import type { RetainedCase } from "../../core/shop/retained.ts";
import type { Visit } from "../../core/shop/visit.ts";
import { visitShopperId } from "../../core/shop/withVisits.ts";
import { erasedDigest } from "./erased.ts";
import { withCurrentIds } from "./formerListings.ts";
import { checkStored, queryJson } from "./json.ts";
import type { Project } from "./project.ts";

const wishes = z.array(wishSchema);
const storedSchema = z.array(
  z
    .toZod<KeptCase>()(
      z.object({
        general: wishes,
        items: z.array(wishes),
        bag: z.array(z.string()),
        shopper: wishes,
        rewards: z.array(z.number()),
        reward: z.number(),
        steps: z.array(z.string()),
      }),
    )
    .extend({ row: z.int(), owner: z.int().nullable(), origin: z.string().nullable() }),
);

/** Whose a retained case is. */
export type CaseOwner = { shopper: number | null; origin: string | null };

/** Gives its row. */
export function keepCase(project: Project, kept: KeptCase, { shopper, origin }: CaseOwner): number {
  const add = project.prepare(
    "INSERT INTO kept_cases (shopper, origin, date, kept) VALUES (?, ?, date('now', 'localtime'), ?)",
  );
  return Number(add.run(shopper, origin, JSON.stringify(kept)).lastInsertRowid);
}

/** Oldest first. An origin is a one-way code, so the order that it stands for is found by trying each. */
export function readKeptCases(project: Project): (StoredCase & { origin: string | null })[] {
  const stored = queryJson(
    project,
    "SELECT json_group_array(json_set(kept, '$.row', row, '$.owner', shopper, '$.origin', origin) ORDER BY row) FROM kept_cases",
  );
  const kept = checkStored(storedSchema, withCurrentIds(project, stored, ["bag"]));
  const origins = new Set(kept.flatMap(({ origin }) => origin ?? []));
  const orders = new Map<string | null, { id: string; shopper: number | null }>();
  if (origins.size > 0)
    for (const order of project
      .prepare<[], { id: string; shopper: number | null }>("SELECT id, shopper FROM orders")
      .iterate()) {
      const origin = erasedDigest(["order", order.id]);
      if (origins.has(origin)) orders.set(origin, order);
    }
  return kept.map((each) => {
    const order = orders.get(each.origin);
    return { ...each, owner: order?.shopper ?? each.owner, order: order?.id };
  });
}

/** The retained cases as training reads them. `visits` are those that it learns from. */
export function readRetained(project: Project, visits: Visit[]): RetainedCase[] {
  const kept = readKeptCases(project);
  const idOf = project.prepare<[number | null], string>("SELECT id FROM shoppers WHERE row = ?").pluck();
  const fromVisit = kept.some(({ origin, order }) => origin !== null && order === undefined);
  const byOrigin = Map.groupBy(fromVisit ? visits : [], ({ visitor }): string | null =>
    erasedDigest(["visitor", visitor]),
  );
  return kept.map(({ row, general, items, shopper, bag, rewards, owner, order, origin }) => {
    // A browser may have made several visits, and the one with the same products must not count beside this.
    const shares = ({ carted, clicked }: Visit) => Number([...carted, ...clicked].some((id) => bag.includes(id)));
    const own = (byOrigin.get(origin) ?? []).toSorted((a, b) => shares(b) - shares(a));
    const shopperIds = [
      idOf.get(owner),
      order && `order:${order}`,
      ...own.map((visit) => visit.shopper),
      ...own.map(({ id }) => visitShopperId(id)),
      origin && `origin:${origin}`,
    ].flatMap((id) => id ?? []);
    return { row, wishes: [...general, ...items.flat(), ...shopper], bag, rewards, shopperIds };
  });
}
