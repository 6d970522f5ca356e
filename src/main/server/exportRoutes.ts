import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { Hono } from "hono";
import { z } from "zod";
import { exportFinder } from "../usecases/exportFinder.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { valid, whichFinder } from "./valid.ts";

export function exportRoutes(_services: Services) {
  return new Hono<InProject>().post("/", valid("json", whichFinder.extend({ folder: z.string().min(1) })), (c) => {
    const request = c.req.valid("json");
    const folder = resolve(dirname(c.var.path), request.folder.replace(/^~(?=$|[/\\])/, homedir));
    return c.json({ folder, ...exportFinder({ path: c.var.path, finder: request.finder }, folder) });
  });
}
