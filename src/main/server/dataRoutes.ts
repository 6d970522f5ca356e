import { Hono } from "hono";
import { z } from "zod";
import { CHOSEN_TYPES, MAX_NAME } from "../../core/shop/edits/edit.ts";
import { editAttribute, undoAttributeEdit } from "../usecases/editAttributes.ts";
import type { Services } from "./appRoutes.ts";
import { asking } from "../jobs/jobs.ts";
import { type InProject, withBody, withPath, withQuery, asShown } from "./valid.ts";
import { MAX_ANSWERS } from "../../walk/bundle.ts";
import { chartFault } from "../../core/shop/sizes.ts";
import { catalogParts, saveSizeChart, sizeCharts, decideSuccession } from "../usecases/catalog.ts";

const MAX_PAGE = 500;

const words = z.string().trim().max(MAX_NAME);
const chosenType = z.enum(CHOSEN_TYPES);
const texts = z.array(z.string()).min(1);

const change = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("add"), type: chosenType }),
  z.object({ kind: z.literal("rename"), name: words }),
  z.object({ kind: z.literal("retype"), type: chosenType }),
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

const attributeEdit = z.object({ owner: z.enum(["products", "shoppers"]), column: z.string().trim(), change });

export function dataRoutes({ jobs }: Services) {
  const ask = asking(jobs, "tables");
  return new Hono<InProject>()
    .get("/", withPath(ask("dataOverview")))
    .get("/page", ...withQuery(page, ask("tablePage")))
    .get("/ids", ...withQuery(narrowing, ask("findProductIds")))
    .post("/edit", ...withBody(attributeEdit, ({ path, ...edit }) => editAttribute(path, edit)))
    .post("/undo", withPath(undoAttributeEdit));
}

const sizeChart = z
  .object({
    measure: z.string().trim().max(100),
    unit: z.string().trim().max(10),
    rows: z.array(z.object({ below: z.number().optional(), sizes: z.array(z.string()) })).max(MAX_ANSWERS),
  })
  .refine((given) => !chartFault(given), "The size chart is not complete.");

const succession = z.object({ old: z.string(), successor: z.string(), confirmed: z.boolean() });
const chartEdit = z.object({ type: z.string(), chart: sizeChart.nullable(), ...asShown });

export function catalogRoutes({ jobs }: Services) {
  return new Hono<InProject>()
    .get("/parts", withPath(catalogParts))
    .get("/successions", withPath(asking(jobs, "tables")("listSuccessions")))
    .post("/successions", ...withBody(succession, ({ path, ...decision }) => decideSuccession(path, decision)))
    .get("/sizes", withPath(sizeCharts))
    .post("/sizes", ...withBody(chartEdit, ({ path, type, chart, was }) => saveSizeChart(path, type, chart, was)));
}
