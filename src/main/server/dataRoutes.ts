import { Hono } from "hono";
import type { InProject } from "./appRoutes.ts";

export function dataRoutes() {
  return new Hono<InProject>();
}
