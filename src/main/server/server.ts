import { once } from "node:events";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import type { ExtractSchema, MergeSchemaPath } from "hono/types";
import { createJobs } from "../jobs/jobs.ts";
import { dismissNotice, openWorkspace, watchProject } from "../usecases/workspace.ts";
import { appRoutes, type AppServices, type Dialogs } from "./appRoutes.ts";
import { exportRoutes } from "./exportRoutes.ts";
import { failure } from "./failure.ts";
import { createGuard, HOST } from "./guard.ts";
import { uploadRoutes } from "./importRoutes.ts";
import { modelRoutes } from "./matchRoutes.ts";
import type { projectRoutes } from "./projectRoutes.ts";
import { retryWhenBusy } from "./retryWhenBusy.ts";
import { createRouteThread } from "./routeThread.ts";
import { type InProject, whichFinder, withBody, withPath } from "./valid.ts";

/** The routes of both threads, as the page sees them. */
export type Api =
  | ReturnType<typeof apiOf>
  | Hono<InProject, MergeSchemaPath<ExtractSchema<ReturnType<typeof projectRoutes>>, "/projects/:id">>;
export type Server = Awaited<ReturnType<typeof startServer>>;

const POLICY = {
  defaultSrc: ["'self'"],
  // Mantine sets its theme in style elements, and product pictures are the shop's own.
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", "data:", "https:"],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

/** Serves the app on a free loopback port. The desktop shell passes its native dialogs. */
export async function startServer(dialogs?: Dialogs) {
  const workspace = openWorkspace();
  const { token, guard } = createGuard();
  const jobs = createJobs();
  const thread = createRouteThread(jobs);
  const app = new Hono<InProject>();
  app
    .use(guard, secureHeaders({ contentSecurityPolicy: POLICY, strictTransportSecurity: false }))
    .use("/api/*", retryWhenBusy(app.fetch))
    .route("/api", apiOf({ workspace, jobs, thread, dialogs }))
    .all("/api/projects/:id/*", (c) => thread.answer(c.req, c.var.path))
    .use(serveStatic({ root: join(import.meta.dirname, "../renderer") }))
    .onError(failure);

  const server = serve({ fetch: app.fetch, hostname: HOST, port: 0 });
  await once(server, "listening");
  const address = server.address();
  if (!address || typeof address === "string") throw new Error("The server has no port.");
  const origin = `http://${HOST}:${address.port}`;

  return {
    origin,
    jobs: {
      /** For quitting: tasks roll back, and edits that have begun are saved. */
      close: () => Promise.all([jobs.close(), thread.pause()]),
    },
    workspace,
    entrance: `${origin}/?token=${token}`,
    /** The part of the address that shows a project. */
    routeTo: (path: string) => `#/projects/${workspace.open(path)}`,
  };
}

/** The main thread's routes. Those of a project need the preferences, its notices, the workers or the bytes of an upload. */
export function apiOf(services: AppServices) {
  const inProject = new Hono<InProject>()
    .use((c, next) => {
      c.set("path", services.workspace.pathOf(c.req.param("id") ?? ""));
      return next();
    })
    .get("/watch", withPath(watchProject))
    .delete("/watch/notice", withPath(dismissNotice))
    .post("/prepare", ...withBody(whichFinder, (request) => services.jobs.prepare(request)))
    .route("/import", uploadRoutes(services))
    .route("/export", exportRoutes(services));
  return new Hono()
    .route("/", appRoutes(services))
    .route("/model", modelRoutes(services))
    .route("/projects/:id", inProject);
}
