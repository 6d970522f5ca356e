import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import { InputError } from "../../core/inputError.ts";
import { MAX_MEGABYTES } from "../import/limits.ts";
import { productChoice, readMatchable } from "../import/mentions.ts";
import { ROLES } from "../import/sourceFile.ts";
import { readProject } from "../store/project.ts";
import { chooseCurrency, describeCurrency } from "../usecases/currency.ts";
import { columnsOf, rememberedIn } from "../usecases/fileColumns.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { valid } from "./valid.ts";

const choices = z.object({
  role: z.enum(ROLES).optional(),
  columns: z.array(z.object({ name: z.string(), field: z.string() })).optional(),
  dayFirst: z.boolean().optional(),
});

const decisions = z.object({
  choices: z.array(choices).optional(),
  resolutions: z.array(z.object({ name: z.string(), product: z.string().nullable() })).optional(),
});

export type Decisions = z.infer<typeof decisions>;

const file = z.instanceof(File);

/** The page keeps the files and sends them with each step, so the server holds nothing between steps. */
const upload = z.object({
  files: z.union([file, z.array(file)]),
  decisions: z
    .string()
    .transform((text, context) => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue("This is not JSON.");
        return z.NEVER;
      }
    })
    .pipe(decisions)
    .optional(),
});

const uploadLimit = bodyLimit({
  maxSize: MAX_MEGABYTES * 1e6,
  onError: () => {
    throw new InputError(`These files are over the limit of ${MAX_MEGABYTES} MB for one import.`);
  },
});

async function requestOf(path: string, form: z.infer<typeof upload>) {
  const files = await Promise.all(
    [form.files].flat().map(async (each) => ({ name: each.name, bytes: await each.bytes() })),
  );
  return { path, files, ...form.decisions };
}

export function importRoutes({ jobs }: Services) {
  return new Hono<InProject>()
    .use(uploadLimit)
    .post("/", valid("form", upload), async (c) =>
      c.json(await jobs.run("import", await requestOf(c.var.path, c.req.valid("form")))),
    )
    .post("/preview", valid("form", upload), async (c) =>
      c.json(await jobs.run("previewImport", await requestOf(c.var.path, c.req.valid("form")))),
    )
    .post("/columns", valid("json", choices.extend({ name: z.string(), head: z.string() })), (c) => {
      const { head, ...chosen } = c.req.valid("json");
      return c.json(columnsOf({ ...chosen, bytes: Buffer.from(head) }, rememberedIn(c.var.path)));
    })
    .get("/currency", (c) => c.json(describeCurrency(c.var.path)))
    .post("/currency", valid("json", z.object({ code: z.string() })), (c) => {
      chooseCurrency(c.var.path, c.req.valid("json").code);
      return c.json(null);
    })
    .get("/products", (c) => c.json(readProject(c.var.path, readMatchable).map(productChoice)));
}
