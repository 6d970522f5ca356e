import { once } from "node:events";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { InputError } from "../../core/lib/inputError.ts";
import { errorMessage } from "../lib/errorMessage.ts";
import { createJobs } from "../jobs/jobs.ts";
import { Busy } from "../store/faults.ts";
import { appRoutes, type Dialogs, type Services } from "./appRoutes.ts";
import { createGuard, HOST } from "./guard.ts";
import { modelRoutes } from "./matchRoutes.ts";
import { projectRoutes } from "./projectRoutes.ts";
import { BUSY_STATUS, retryWhenBusy } from "./retryWhenBusy.ts";
import { createSession } from "../jobs/session.ts";
import { openWorkspace } from "../usecases/workspace.ts";

export type Api = ReturnType<typeof apiOf>;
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
  const app = new Hono();
  app
    .use(guard, secureHeaders({ contentSecurityPolicy: POLICY, strictTransportSecurity: false }))
    .use("/api/*", retryWhenBusy(app.fetch))
    .route("/api", apiOf({ workspace, jobs, session: createSession(jobs), dialogs }))
    .use(serveStatic({ root: join(import.meta.dirname, "../renderer") }))
    .onError((error, c) =>
      c.text(errorMessage(error), error instanceof Busy ? BUSY_STATUS : error instanceof InputError ? 400 : 500),
    );

  const server = serve({ fetch: app.fetch, hostname: HOST, port: 0 });
  await once(server, "listening");
  const address = server.address();
  if (!address || typeof address === "string") throw new Error("The server has no port.");
  const origin = `http://${HOST}:${address.port}`;

  return {
    origin,
    jobs,
    workspace,
    entrance: `${origin}/?token=${token}`,
    /** The part of the address that shows a project. */
    routeTo: (path: string) => `#/projects/${workspace.open(path)}`,
  };
}

export function apiOf(services: Services) {
  return new Hono()
    .route("/", appRoutes(services))
    .route("/model", modelRoutes(services))
    .route("/projects/:id", projectRoutes(services));
}
