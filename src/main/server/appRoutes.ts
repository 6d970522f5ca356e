import { on } from "node:events";
import { resolve } from "node:path";
import { Hono } from "hono";
import { streamSSE } from "hono/streaming";
import { z } from "zod";
import type { JobRunner, Jobs } from "../jobs/jobs.ts";
import type { RouteThread } from "./routeThread.ts";
import { valid } from "./valid.ts";
import { SCHEMES } from "../lib/colourScheme.ts";
import type { Session } from "../jobs/session.ts";
import { freePathFor } from "../usecases/importShop.ts";
import { listFolder, type Workspace } from "../usecases/workspace.ts";

const PURPOSES = ["open", "new", "folder"] as const;

/** Asks for a path with the system's own dialog, starting from `path`; `null` if it is cancelled. */
export type Dialogs = (purpose: (typeof PURPOSES)[number], path: string) => Promise<string | null>;

/** What a project's routes have, in their own thread. */
export type Services = { jobs: JobRunner; session: Session };

/** What the main thread's routes have. */
export type AppServices = { workspace: Workspace; jobs: Jobs; thread: RouteThread; dialogs?: Dialogs };

const path = z.string().min(1);

/** What the app can do with no project open. */
export function appRoutes({ workspace, jobs, thread, dialogs }: AppServices) {
  const aPath = z.object({ path });
  return new Hono()
    .get("/home", (c) => c.json({ ...workspace.home(), hasDialogs: Boolean(dialogs) }))
    .post("/open", valid("json", aPath), async (c) => {
      const file = resolve(c.req.valid("json").path);
      await thread.check(file);
      return c.json({ id: workspace.open(file) });
    })
    .post("/new", valid("json", aPath), (c) => c.json({ id: workspace.create(c.req.valid("json").path) }))
    .post("/sample", async (c) => {
      const file = workspace.samplePath();
      return c.json((await jobs.run("sample", { path: file })) && { id: workspace.open(file) });
    })
    .post("/shop", valid("json", z.object({ address: z.string() })), async (c) => {
      const { address } = c.req.valid("json");
      const file = freePathFor(workspace.projectsFolder(), address);
      const done = await jobs.run("startFromShop", { path: file, address });
      return c.json(done && { id: workspace.open(file, done.result) });
    })
    .get("/preferences/scheme", (c) => c.json(workspace.scheme()))
    .put("/preferences/scheme", valid("json", z.object({ scheme: z.enum(SCHEMES) })), (c) => {
      workspace.setScheme(c.req.valid("json").scheme);
      return c.json(null);
    })
    .post("/dialog", valid("json", z.object({ purpose: z.enum(PURPOSES), path })), async (c) => {
      const request = c.req.valid("json");
      return c.json({ path: (await dialogs?.(request.purpose, request.path)) ?? null });
    })
    .get("/folder", valid("query", aPath), (c) => c.json(listFolder(c.req.valid("query").path)))
    .post("/cancel", (c) => {
      jobs.cancel();
      return c.json(null);
    })
    .get("/events", (c) =>
      streamSSE(c, async (stream) => {
        const states = on(jobs.events, "state");
        stream.onAbort(() => void states.return?.());
        await stream.writeSSE({ data: JSON.stringify(jobs.state()) });
        for await (const [state] of states) await stream.writeSSE({ data: JSON.stringify(state) });
      }),
    );
}
