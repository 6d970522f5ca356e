import { Hono } from "hono";
import { z } from "zod";
import { asking } from "../jobs/jobs.ts";
import type { AppServices, Services } from "./appRoutes.ts";
import { aName, type InProject, valid, withBody } from "./valid.ts";

const MOST_PHRASES = 500;
const phrases = z.array(aName).max(MOST_PHRASES).optional();
const ids = z.array(z.string()).optional();
const typedAnswer = z.object({
  label: aName,
  phrases,
  against: phrases,
  ignore: phrases,
  confirmed: ids,
  rejected: ids,
  top: z.int().min(1).default(100),
  model: z.boolean().optional(),
});

export function matchRoutes({ jobs }: Services) {
  return new Hono<InProject>().post("/", ...withBody(typedAnswer, asking(jobs, "matching")("matchAnswer")));
}

/** The language model is the computer's, and no project's. */
export function modelRoutes({ jobs }: AppServices) {
  return new Hono()
    .get("/", async (c) => c.json(await jobs.ask("tables", "modelStatus", undefined)))
    .post("/", valid("json", z.object({ from: z.string().min(1).optional() })), async (c) =>
      c.json((await jobs.run("fetchModel", c.req.valid("json")))?.result ?? null),
    );
}
