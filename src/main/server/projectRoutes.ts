import { Hono } from "hono";
import { summarise } from "../usecases/summary.ts";
import type { Services } from "./appRoutes.ts";
import { finderRoutes, qualityRoutes, trainRoutes } from "./finderRoutes.ts";
import { historyRoutes } from "./historyRoutes.ts";
import { flowchartRoutes } from "./flowchartRoutes.ts";
import { dataRoutes, catalogRoutes } from "./dataRoutes.ts";
import { importRoutes } from "./importRoutes.ts";
import { matchRoutes } from "./matchRoutes.ts";
import { needsRoutes } from "./needsRoutes.ts";
import { questionRoutes } from "./questionRoutes.ts";
import { ruleRoutes } from "./ruleRoutes.ts";
import { insightRoutes } from "./insightRoutes.ts";
import { lookRoutes } from "./lookRoutes.ts";
import { caseRoutes } from "./caseRoutes.ts";
import { visitRoutes } from "./visitRoutes.ts";
import { wordingRoutes } from "./wordingRoutes.ts";
import { projectFolders } from "../usecases/workspace.ts";
import type { InProject } from "./valid.ts";

/** What the app can do with one project, whose number is in the address. The main thread keeps a few routes more. */
export function projectRoutes(services: Services) {
  return new Hono<InProject>()
    .get("/", (c) => c.json({ ...summarise(c.var.path), ...projectFolders(c.var.path) }))
    .route("/import", importRoutes(services))
    .route("/catalog", catalogRoutes(services))
    .route("/data", dataRoutes(services))
    .route("/needs", needsRoutes(services))
    .route("/questions", questionRoutes(services))
    .route("/match", matchRoutes(services))
    .route("/quality", qualityRoutes(services))
    .route("/wording", wordingRoutes())
    .route("/rules", ruleRoutes())
    .route("/insight", insightRoutes(services))
    .route("/look", lookRoutes())
    .route("/cases", caseRoutes(services))
    .route("/visits", visitRoutes(services))
    .route("/train", trainRoutes(services))
    .route("/finder", finderRoutes())
    .route("/shape", flowchartRoutes(services))
    .route("/history", historyRoutes());
}
