import { on } from "node:events";
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { Hono } from "hono";
import { streamSSE } from "hono/streaming";
import { z } from "zod";
import { InputError } from "../../core/lib/inputError.ts";
import { SAMPLE_SHOP_NAME } from "../../core/sample/sampleShop.ts";
import type { Jobs } from "../jobs/jobs.ts";
import type { Preferences } from "../store/preferences.ts";
import { checkProject, createOrChangeProject, EXTENSION } from "../store/project.ts";
import { valid } from "./valid.ts";

const PURPOSES = ["open", "new", "folder"] as const;

/** Asks for a path with the system's own dialog, starting from `path`; `null` if she cancels. */
export type Dialogs = (purpose: (typeof PURPOSES)[number], path: string) => Promise<string | null>;

export type Services = { preferences: Preferences; jobs: Jobs; dialogs?: Dialogs };

/** Routes under a project know its file. */
export type InProject = { Variables: { path: string } };

const path = z.string().min(1);

/** What the app can do with no project open. */
export function appRoutes({ preferences, jobs, dialogs }: Services) {
  return new Hono()
    .get("/home", (c) =>
      c.json({
        recent: preferences.recent(),
        folder: preferences.projectsFolder(),
        separator: sep,
        hasDialogs: Boolean(dialogs),
      }),
    )
    .post("/open", valid("json", z.object({ path })), (c) => {
      checkProject(c.req.valid("json").path);
      return c.json({ id: preferences.remember(c.req.valid("json").path) });
    })
    .post("/new", valid("json", z.object({ path })), (c) => {
      const given = c.req.valid("json").path;
      const file = given.endsWith(EXTENSION) ? given : given + EXTENSION;
      if (existsSync(file)) throw new InputError(`${file} exists already. Open it, or choose another name.`);
      createOrChangeProject(file, () => {});
      return c.json({ id: preferences.remember(file) });
    })
    .post("/sample", async (c) => {
      const file = join(preferences.projectsFolder(), SAMPLE_SHOP_NAME + EXTENSION);
      return c.json((await jobs.run("sample", { path: file })) && { id: preferences.remember(file) });
    })
    .post("/dialog", valid("json", z.object({ purpose: z.enum(PURPOSES), path })), async (c) => {
      const request = c.req.valid("json");
      return c.json({ path: (await dialogs?.(request.purpose, request.path)) ?? null });
    })
    .get("/folder", valid("query", z.object({ path })), (c) => c.json(listing(resolve(c.req.valid("query").path))))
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

/** A browser cannot give the path of a file, so there the page has a picker of its own over this. */
function listing(folder: string) {
  const entries = readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .map((entry) => {
      const full = join(folder, entry.name);
      const isFolder = entry.isSymbolicLink() ? existsSync(full) && statSync(full).isDirectory() : entry.isDirectory();
      return { name: entry.name, path: full, isFolder };
    })
    .filter(({ name, isFolder }) => isFolder || name.endsWith(EXTENSION));
  return { path: folder, parent: dirname(folder), entries };
}
