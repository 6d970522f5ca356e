import { Hono } from "hono";
import type { InProject, Services } from "./appRoutes.ts";

export function qualityRoutes(_services: Services) {
  return new Hono<InProject>();
}
