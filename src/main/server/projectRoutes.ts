import { dirname, join, resolve } from "node:path";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import { MAX_WORDING } from "../../core/finder/curation.ts";
import { noticeOf } from "../../core/finder/notice.ts";
import { outlineOf } from "../../core/finder/outline.ts";
import { MOST_QUESTIONS } from "../../core/finder/settings.ts";
import { InputError } from "../../core/inputError.ts";
import { MAX_MEGABYTES } from "../import/sourceFile.ts";
import { projectName } from "../store/project.ts";
import { exportFinder } from "../usecases/exportFinder.ts";
import { openFinder, reword } from "../usecases/finder.ts";
import { summarise } from "../usecases/summary.ts";
import type { Services } from "./appRoutes.ts";
import { valid } from "./valid.ts";

const finder = z.string().optional();
const words = z.string().trim().max(MAX_WORDING);
const upload = z.instanceof(File);

const uploadLimit = bodyLimit({
  maxSize: MAX_MEGABYTES * 1e6,
  onError: () => {
    throw new InputError(`These files are over the limit of ${MAX_MEGABYTES} MB for one import.`);
  },
});

/** What the app can do with one project, whose number is in the address. */
export function projectRoutes({ preferences, jobs }: Services) {
  return new Hono<{ Variables: { path: string } }>()
    .use((c, next) => {
      c.set("path", preferences.pathOf(c.req.param("id") ?? ""));
      return next();
    })
    .get("/", (c) => {
      const { path } = c.var;
      return c.json({
        ...summarise(path),
        folder: dirname(path),
        exportFolder: join(dirname(path), `${projectName(path)} finder`),
      });
    })
    .post("/import", uploadLimit, valid("form", z.object({ files: z.union([upload, z.array(upload)]) })), async (c) => {
      const uploads = [c.req.valid("form").files].flat();
      const files = await Promise.all(uploads.map(async (file) => ({ name: file.name, bytes: await file.bytes() })));
      return c.json(await jobs.run("import", { path: c.var.path, files }));
    })
    .post(
      "/train",
      valid("json", z.object({ finder, maxQuestions: z.int().min(0).max(MOST_QUESTIONS).optional() })),
      async (c) => c.json(await jobs.run("train", { path: c.var.path, ...c.req.valid("json") })),
    )
    .get("/finder", valid("query", z.object({ finder })), (c) => {
      const {
        finder: { settings },
        fit,
        bundle,
        stale,
      } = openFinder({ path: c.var.path, ...c.req.valid("query") });
      return c.json({
        bundle,
        outline: outlineOf(bundle, fit),
        settings,
        shoppers: fit.shoppers,
        notice: noticeOf(fit),
        stale,
      });
    })
    .post(
      "/wording",
      valid(
        "json",
        z.object({ finder, question: z.string(), text: words.optional(), answers: z.record(z.string(), words) }),
      ),
      (c) => {
        const request = c.req.valid("json");
        reword({ path: c.var.path, finder: request.finder }, request.question, request);
        return c.json(null);
      },
    )
    .post("/export", valid("json", z.object({ finder, folder: z.string().min(1) })), (c) => {
      const request = c.req.valid("json");
      const folder = resolve(dirname(c.var.path), request.folder);
      return c.json({ folder, ...exportFinder({ path: c.var.path, finder: request.finder }, folder) });
    });
}
