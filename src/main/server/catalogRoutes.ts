import { Hono } from "hono";
import { z } from "zod";
import { MAX_ANSWERS } from "../../walk/bundle.ts";
import { chartFault } from "../../core/shop/sizes.ts";
import { catalogParts, saveSizeChart, sizeCharts } from "../usecases/catalog.ts";
import { decideSuccession } from "../usecases/successors.ts";
import type { Services } from "./appRoutes.ts";
import { asShown, type InProject, withBody, withPath } from "./valid.ts";
import { asking } from "../jobs/jobs.ts";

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
