import { resolve } from "node:path";
import { Hono } from "hono";
import { notices } from "../lib/notices.ts";
import { readProject } from "../store/project.ts";
import { stampOf } from "../store/projectFile.ts";
import type { InProject } from "./appRoutes.ts";

/** By project, until she has seen it. Heard from the start, since a project is opened before there is a server. */
const unseen = new Map<string, string>();
notices.on("notice", ({ path, text }) => unseen.set(resolve(path), text));

/** What a window asks every few seconds, to learn of changes that it did not make. */
export function watchRoutes() {
  return new Hono<InProject>()
    .get("/", (c) => {
      // Opening it folds in what a killed process had saved.
      readProject(c.var.path, () => {});
      return c.json({ stamp: stampOf(c.var.path), notice: unseen.get(c.var.path) });
    })
    .delete("/notice", (c) => {
      unseen.delete(c.var.path);
      return c.json(null);
    });
}
