import { homedir } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import { Hono } from "hono";
import { z } from "zod";
import { MAX_WORDING } from "../../core/finder/curation.ts";
import { noticeOf } from "../../core/finder/notice.ts";
import { outlineOf } from "../../core/finder/outline.ts";
import { projectName } from "../store/project.ts";
import { exportFinder } from "../usecases/exportFinder.ts";
import { openFinder, reword } from "../usecases/finder.ts";
import { summarise } from "../usecases/summary.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { catalogRoutes } from "./catalogRoutes.ts";
import { dataRoutes } from "./dataRoutes.ts";
import { importRoutes } from "./importRoutes.ts";
import { needsRoutes } from "./needsRoutes.ts";
import { qualityRoutes } from "./qualityRoutes.ts";
import { settingsSchema } from "./settingsSchema.ts";
import { valid } from "./valid.ts";

const finder = z.string().trim().min(1).max(MAX_WORDING).optional();
const scope = z.object({ attribute: z.string(), values: z.array(z.string()).min(1) });
const words = z.string().trim().max(MAX_WORDING);

/** What the app can do with one project, whose number is in the address. */
export function projectRoutes(services: Services) {
  const { preferences, jobs } = services;
  return new Hono<InProject>()
    .use((c, next) => {
      c.set("path", preferences.pathOf(c.req.param("id") ?? ""));
      return next();
    })
    .get("/", (c) => {
      const { path } = c.var;
      return c.json({
        ...summarise(path),
        folder: dirname(path),
        exportFolder: join(dirname(path), `${projectName(path)} export`) + sep,
      });
    })
    .route("/import", importRoutes(services))
    .route("/catalog", catalogRoutes())
    .route("/data", dataRoutes())
    .route("/needs", needsRoutes(services))
    .route("/quality", qualityRoutes(services))
    .post(
      "/train",
      valid("json", settingsSchema.extend({ finder, covers: scope.or(z.literal("all")).optional() })),
      async (c) => c.json(await jobs.run("train", { path: c.var.path, ...c.req.valid("json") })),
    )
    .get("/finder", valid("query", z.object({ finder })), (c) => {
      const {
        finder: { settings },
        fit,
        curation,
        bundle,
        stale,
      } = openFinder({ path: c.var.path, ...c.req.valid("query") });
      return c.json({
        bundle,
        outline: outlineOf(bundle, fit),
        settings,
        ids: fit.questions.map(({ id, answers }) => ({ question: id, answers: answers.map((answer) => answer.id) })),
        scope: curation.scope,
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
      const folder = resolve(dirname(c.var.path), request.folder.replace(/^~(?=$|[/\\])/, homedir));
      return c.json({ folder, ...exportFinder({ path: c.var.path, finder: request.finder }, folder) });
    });
}
