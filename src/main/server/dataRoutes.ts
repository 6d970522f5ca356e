import { Hono } from "hono";
import { z } from "zod";
import { CHOSEN_TYPES, MAX_NAME } from "../../core/shop/edits/edit.ts";
import { editAttribute, undoAttributeEdit } from "../usecases/editAttributes.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { queryOf, valid } from "./valid.ts";

const MAX_PAGE = 500;

const words = z.string().trim().max(MAX_NAME);
const type = z.enum(CHOSEN_TYPES);
const texts = z.array(z.string()).min(1);

const change = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("add"), type }),
  z.object({ kind: z.literal("rename"), name: words }),
  z.object({ kind: z.literal("retype"), type }),
  z.object({ kind: z.literal("hide"), hidden: z.boolean() }),
  z.object({ kind: z.literal("merge"), groups: z.array(z.object({ values: texts, into: words })).max(MAX_PAGE) }),
  z.object({ kind: z.literal("unmerge"), value: z.string() }),
  z.object({ kind: z.literal("keepApart"), values: texts }),
  z.object({ kind: z.literal("fill"), ids: texts, value: words.nullable() }),
  z.object({ kind: z.literal("reset") }),
]);

const narrowing = z.object({ search: words, where: z.string(), value: z.string() }).partial();
const page = narrowing.extend({
  table: z.enum(["products", "shoppers", "orders", "reviews"]),
  sort: z.string().optional(),
  descending: z.stringbool().optional(),
  from: z.coerce.number().int().min(0),
  count: z.coerce.number().int().min(0).max(MAX_PAGE),
});

export function dataRoutes({ jobs }: Services) {
  return new Hono<InProject>()
    .get("/", async (c) => c.json(await jobs.ask("tables", "dataOverview", c.var.path)))
    .get("/page", valid("query", page), async (c) =>
      c.json(await jobs.ask("tables", "tablePage", queryOf(c), c.req.raw.signal)),
    )
    .get("/ids", valid("query", narrowing), async (c) => c.json(await jobs.ask("tables", "findProductIds", queryOf(c))))
    .post(
      "/edit",
      valid("json", z.object({ owner: z.enum(["products", "shoppers"]), column: z.string().trim(), change })),
      (c) => {
        editAttribute(c.var.path, c.req.valid("json"));
        return c.json(null);
      },
    )
    .post("/undo", (c) => {
      undoAttributeEdit(c.var.path);
      return c.json(null);
    });
}
