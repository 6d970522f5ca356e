import { Hono } from "hono";
import { z } from "zod";
import { SCHEMES } from "../store/preferences.ts";
import type { Services } from "./appRoutes.ts";
import { valid } from "./valid.ts";

export function preferenceRoutes({ preferences }: Services) {
  return new Hono()
    .get("/scheme", (c) => c.json(preferences.scheme()))
    .put("/scheme", valid("json", z.object({ scheme: z.enum(SCHEMES) })), (c) => {
      preferences.setScheme(c.req.valid("json").scheme);
      return c.json(null);
    });
}
