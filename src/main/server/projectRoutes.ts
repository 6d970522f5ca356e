import { dirname, join, sep } from "node:path";
import { Hono } from "hono";
import { projectName } from "../store/project.ts";
import { summarise } from "../usecases/summary.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { catalogRoutes } from "./catalogRoutes.ts";
import { finderRoutes } from "./finderRoutes.ts";
import { historyRoutes } from "./historyRoutes.ts";
import { shapeRoutes } from "./flowchartRoutes.ts";
import { trainRoutes } from "./trainRoutes.ts";
import { dataRoutes } from "./dataRoutes.ts";
import { importRoutes } from "./importRoutes.ts";
import { needsRoutes } from "./needsRoutes.ts";
import { qualityRoutes } from "./qualityRoutes.ts";
import { ruleRoutes } from "./ruleRoutes.ts";
import { insightRoutes } from "./insightRoutes.ts";
import { lookRoutes } from "./lookRoutes.ts";
import { caseRoutes } from "./caseRoutes.ts";
import { visitRoutes } from "./visitRoutes.ts";
import { watchRoutes } from "./watchRoutes.ts";
import { wordingRoutes } from "./wordingRoutes.ts";
import { exportRoutes } from "./exportRoutes.ts";

/** What the app can do with one project, whose number is in the address. */
export function projectRoutes(services: Services) {
  const { preferences } = services;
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
    .route("/watch", watchRoutes())
    .route("/import", importRoutes(services))
    .route("/catalog", catalogRoutes(services))
    .route("/data", dataRoutes(services))
    .route("/needs", needsRoutes(services))
    .route("/quality", qualityRoutes(services))
    .route("/wording", wordingRoutes())
    .route("/rules", ruleRoutes())
    .route("/insight", insightRoutes(services))
    .route("/look", lookRoutes())
    .route("/export", exportRoutes(services))
    .route("/cases", caseRoutes(services))
    .route("/visits", visitRoutes(services))
    .route("/train", trainRoutes(services))
    .route("/finder", finderRoutes())
    .route("/shape", shapeRoutes(services))
    .route("/history", historyRoutes());
}
