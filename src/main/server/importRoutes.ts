import { type Context, Hono } from "hono";
import { z } from "zod";
import { CONFLICT_CHOICES } from "../../core/ingest/reconcileOrder.ts";
import { LINE_STATES } from "../../core/ingest/status.ts";
import { asking } from "../jobs/jobs.ts";
import { lastImported } from "../usecases/import/undo.ts";
import { ROLES } from "../sources/files/sourceFile.ts";
import type { AppServices, Services } from "./appRoutes.ts";
import { readUpload } from "./upload.ts";
import { remapColumns } from "../usecases/fileColumns.ts";
import { type InProject, withBody, withPath } from "./valid.ts";
import { chooseCurrency, describeCurrency } from "../usecases/import/currency.ts";

const choices = z.object({
  role: z.enum(ROLES).optional(),
  columns: z.array(z.object({ name: z.string(), field: z.string() })).optional(),
  dayFirst: z.boolean().optional(),
  tab: z.string().optional(),
  whole: z.literal(true).optional(),
});

/** The page keeps the files and sends them with each step, so the server holds nothing between steps. */
const manifest = z.object({
  files: z.array(z.object({ name: z.string(), size: z.int().nonnegative() })).min(1),
  choices: z.array(choices).optional(),
  statuses: z.array(z.tuple([z.string(), z.enum(LINE_STATES)])).optional(),
  conflicts: z.enum(CONFLICT_CHOICES).optional(),
  again: z.boolean().optional(),
});

const nameChoices = z.object({
  resolutions: z.array(z.object({ name: z.string(), product: z.string().nullable() })),
  reopened: z.array(z.string()),
});

const shop = z.object({ address: z.string(), whole: z.literal(true).optional() });

export type Manifest = z.infer<typeof manifest>;

async function requestOf(c: Context<InProject>) {
  return { ...(await readUpload(c.req.raw, manifest)), path: c.var.path };
}

export function uploadRoutes({ jobs }: AppServices) {
  return new Hono<InProject>()
    .post("/", async (c) => c.json(await jobs.run("import", await requestOf(c))))
    .post("/preview", async (c) => c.json(await jobs.run("previewImport", await requestOf(c))));
}

export function importRoutes({ jobs }: Services) {
  return new Hono<InProject>()
    .post("/shop", ...withBody(shop, (request) => jobs.run("importShop", request)))
    .post("/columns", ...withBody(choices.extend({ name: z.string(), head: z.string() }), remapColumns))
    .get("/currency", withPath(describeCurrency))
    .post("/currency", ...withBody(z.object({ code: z.string() }), ({ path, code }) => chooseCurrency(path, code)))
    .get("/names", withPath(asking(jobs, "tables")("listNames")))
    .post("/names", ...withBody(nameChoices, (request) => jobs.run("matchNames", request)))
    .get("/last", withPath(lastImported))
    .post("/undo", ...withBody(z.object({}), ({ path }) => jobs.run("import", { path, files: [], undo: true })));
}
