import { Hono } from "hono";
import type { InProject, Services } from "./appRoutes.ts";

export function lookRoutes(_services: Services) {
  return new Hono<InProject>();
}
