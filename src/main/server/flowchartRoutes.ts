import { Hono } from "hono";
import { z } from "zod";
import { MOST_STEPS } from "../../core/flowchart/reshape.ts";
import { MAX_WORDING } from "../../core/finder/wording.ts";
import { allowQuestion, markSteps } from "../usecases/flowchart.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { bodyOf, queryOf, valid, whichFinder } from "./valid.ts";

const step = z.string();
const ids = z.array(z.string()).max(MOST_STEPS);
const words = z.string().trim().min(1).max(MAX_WORDING);
const ownQuestion = z.object({ text: words, kind: z.enum(["pick-one", "tick-any"]), answers: z.array(words) });

const markEdit = z.union([
  z.object({ kind: z.enum(["prune", "restore", "lock", "unlock"]), step }),
  z.object({ kind: z.literal("trim"), steps: ids }),
]);
const shapeEdit = z.union([
  z.object({ step, kind: z.enum(["swap", "insert"]), question: z.string().or(ownQuestion) }),
  z.object({ step, kind: z.enum(["remove", "grow", "regrow"]) }),
  z.object({ step, kind: z.literal("ban"), question: z.string() }),
  z.object({ step, kind: z.literal("add"), answer: words }),
  z.object({ step, kind: z.enum(["merge", "split", "drop", "order"]), answers: ids }),
  z.object({ step, kind: z.literal("edges"), edges: z.array(z.number()).max(100) }),
  z.object({ step, kind: z.enum(["separate", "join"]), exits: ids }),
]);
const whichStep = whichFinder.extend({ step });

export function shapeRoutes({ jobs }: Services) {
  return new Hono<InProject>()
    .post("/marks", valid("json", whichFinder.extend({ edit: markEdit })), (c) => {
      const { edit, ...request } = bodyOf(c);
      markSteps(request, edit);
      return c.json(null);
    })
    .post("/allow", valid("json", whichFinder.extend({ question: z.string() })), (c) => {
      const { question, ...request } = bodyOf(c);
      allowQuestion(request, question);
      return c.json(null);
    })
    .post("/", valid("json", whichFinder.extend({ edit: shapeEdit })), async (c) =>
      c.json(await jobs.run("reshape", bodyOf(c), "shape")),
    )
    .get("/questions", valid("query", whichStep), async (c) =>
      c.json(await jobs.ask("shape", "questionsAtStep", queryOf(c), c.req.raw.signal)),
    )
    .get("/answers", valid("query", whichStep), async (c) =>
      c.json(await jobs.ask("shape", "answersAtStep", queryOf(c), c.req.raw.signal)),
    )
    .get("/preview", valid("query", whichStep.extend({ question: z.string() })), async (c) =>
      c.json(await jobs.ask("shape", "previewQuestion", queryOf(c), c.req.raw.signal)),
    )
    .get("/effect", valid("query", whichFinder), async (c) =>
      c.json(await jobs.ask("measure", "effectOfEdit", queryOf(c), c.req.raw.signal)),
    )
    .get("/trims", valid("query", whichFinder), async (c) =>
      c.json(await jobs.ask("measure", "trimsOfFinder", queryOf(c), c.req.raw.signal)),
    );
}
