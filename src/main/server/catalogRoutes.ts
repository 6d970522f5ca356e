import { Hono } from "hono";
import { z } from "zod";
import { MAX_ANSWERS } from "../../walk/bundle.ts";
import { chartFault } from "../../core/shop/sizes.ts";
import { catalogParts, saveSizeChart, sizeCharts } from "../usecases/catalog.ts";
import { decideSuccession } from "../usecases/successors.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { asShown, valid } from "./valid.ts";

const chart = z
  .object({
    measure: z.string().trim().max(100),
    unit: z.string().trim().max(10),
    rows: z.array(z.object({ below: z.number().optional(), sizes: z.array(z.string()) })).max(MAX_ANSWERS),
  })
  .refine((given) => !chartFault(given), "The size chart is not complete.");

export function catalogRoutes({ jobs }: Services) {
  return new Hono<InProject>()
    .get("/parts", (c) => c.json(catalogParts(c.var.path)))
    .get("/successions", async (c) => c.json(await jobs.ask("tables", "listSuccessions", c.var.path)))
    .post(
      "/successions",
      valid("json", z.object({ old: z.string(), successor: z.string(), confirmed: z.boolean() })),
      (c) => {
        decideSuccession(c.var.path, c.req.valid("json"));
        return c.json(null);
      },
    )
    .get("/sizes", (c) => c.json(sizeCharts(c.var.path)))
    .post("/sizes", valid("json", z.object({ type: z.string(), chart: chart.nullable(), ...asShown })), (c) => {
      const request = c.req.valid("json");
      saveSizeChart(c.var.path, request.type, request.chart, request.was);
      return c.json(null);
    });
}
