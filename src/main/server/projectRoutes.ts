import { dirname, join, sep } from "node:path";
import { Hono } from "hono";
import { z } from "zod";
import { noticeOf } from "../../core/finder/notice.ts";
import { outlineOf } from "../../core/finder/outline.ts";
import { projectName } from "../store/project.ts";
import { openFinder } from "../usecases/finder.ts";
import { summarise } from "../usecases/summary.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { catalogRoutes } from "./catalogRoutes.ts";
import { dataRoutes } from "./dataRoutes.ts";
import { importRoutes } from "./importRoutes.ts";
import { needsRoutes } from "./needsRoutes.ts";
import { qualityRoutes } from "./qualityRoutes.ts";
import { settingsSchema } from "./settingsSchema.ts";
import { valid, whichFinder } from "./valid.ts";
import { ruleRoutes } from "./ruleRoutes.ts";
import { insightRoutes } from "./insightRoutes.ts";
import { lookRoutes } from "./lookRoutes.ts";
import { caseRoutes } from "./caseRoutes.ts";
import { visitRoutes } from "./visitRoutes.ts";
import { wordingRoutes } from "./wordingRoutes.ts";
import { exportRoutes } from "./exportRoutes.ts";

const scope = z.object({ attribute: z.string(), values: z.array(z.string()).min(1) });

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
    .route("/wording", wordingRoutes())
    .route("/rules", ruleRoutes(services))
    .route("/insight", insightRoutes(services))
    .route("/look", lookRoutes(services))
    .route("/export", exportRoutes(services))
    .route("/cases", caseRoutes(services))
    .route("/visits", visitRoutes(services))
    .post(
      "/train",
      valid("json", settingsSchema.extend({ ...whichFinder.shape, covers: scope.or(z.literal("all")).optional() })),
      async (c) => c.json(await jobs.run("train", { path: c.var.path, ...c.req.valid("json") })),
    )
    .get("/finder", valid("query", whichFinder), (c) => {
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
    });
}
