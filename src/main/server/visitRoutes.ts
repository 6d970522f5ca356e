import { Hono } from "hono";
import type { InProject, Services } from "./appRoutes.ts";

export function visitRoutes(_services: Services) {
  return new Hono<InProject>();
}
