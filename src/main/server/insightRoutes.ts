import { Hono } from "hono";
import type { InProject, Services } from "./appRoutes.ts";

export function insightRoutes(_services: Services) {
  return new Hono<InProject>();
}
