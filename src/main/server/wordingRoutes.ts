import { Hono } from "hono";
import { z } from "zod";
import { MAX_WORDING } from "../../core/wording/wording.ts";
import { reword } from "../usecases/wording.ts";
import type { InProject } from "./appRoutes.ts";
import { valid, whichFinder } from "./valid.ts";

const words = z.string().trim().max(MAX_WORDING);

export function wordingRoutes() {
  return new Hono<InProject>().post(
    "/",
    valid(
      "json",
      whichFinder.extend({ question: z.string(), text: words.optional(), answers: z.record(z.string(), words) }),
    ),
    (c) => {
      const request = c.req.valid("json");
      const [finder, { question, text }] = [{ path: c.var.path, finder: request.finder }, request];
      if (text !== undefined) reword(finder, { spot: { question, part: "text" }, text });
      for (const [answer, label] of Object.entries(request.answers))
        reword(finder, { spot: { question, part: "answer", answer }, text: label });
      return c.json(null);
    },
  );
}
