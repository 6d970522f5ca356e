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
import { openPreferences } from "../store/preferences.ts";
import { checkProject } from "../store/project.ts";
import { appRoutes, type Dialogs, type Services } from "./appRoutes.ts";
import { createGuard, HOST } from "./guard.ts";
import { preferenceRoutes } from "./preferenceRoutes.ts";
import { projectRoutes } from "./projectRoutes.ts";
import { BUSY_STATUS, waitingTurns } from "./retryWhenBusy.ts";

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
  const preferences = openPreferences();
  const { token, guard } = createGuard();
  const jobs = createJobs();
  const app = new Hono();
  app
    .use(guard, secureHeaders({ contentSecurityPolicy: POLICY, strictTransportSecurity: false }))
    .use("/api/*", waitingTurns(app.fetch))
    .route("/api", apiOf({ preferences, jobs, dialogs }))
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
    preferences,
    entrance: `${origin}/?token=${token}`,
    /** The part of the address that shows a project. */
    routeTo(path: string): string {
      checkProject(path);
      return `#/projects/${preferences.remember(path)}`;
    },
  };
}

export function apiOf(services: Services) {
  return new Hono()
    .route("/", appRoutes(services))
    .route("/preferences", preferenceRoutes(services))
    .route("/projects/:id", projectRoutes(services));
}
