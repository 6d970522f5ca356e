import { Hono } from "hono";
import { z } from "zod";
import { MAX_CONDITIONS } from "../../core/finder/rule.ts";
import { answerConditionSchema } from "../../core/finder/schemas.ts";
import { asking } from "../jobs/jobs.ts";
import {
  fileOfMatches,
  judgeMatches,
  listQuestions,
  proofsOf,
  setConditions,
  takeMatches,
} from "../usecases/questions.ts";
import { MAX_SHEET_MEGABYTES } from "../usecases/translatorFile.ts";
import type { Services } from "./appRoutes.ts";
import { type InProject, limitedTo, valid, whichFinder, withBody, withQuery } from "./valid.ts";

const anAnswer = z.object({ question: z.string(), answer: z.string() });
const conditions = z
  .array(answerConditionSchema)
  .refine(({ length }) => length <= MAX_CONDITIONS, `An answer can have ${MAX_CONDITIONS} conditions at most.`);
const smallFile = limitedTo(MAX_SHEET_MEGABYTES, "The file");
const someProducts = anAnswer.extend({ products: z.array(z.string()) });
const verdicts = z.array(someProducts.extend({ verdict: z.enum(["yes", "no", "none"]) })).min(1);

export function questionRoutes({ jobs }: Services) {
  return new Hono<InProject>()
    .get("/", ...withQuery(whichFinder, listQuestions))
    .get("/new", ...withQuery(whichFinder, asking(jobs, "flowchart")("questionsToAdd")))
    .post("/proofs", ...withBody(whichFinder.extend(someProducts.shape), proofsOf))
    .post("/conditions", ...withBody(whichFinder.extend({ ...anAnswer.shape, conditions }), setConditions))
    .get("/sheet", valid("query", whichFinder), (c) =>
      c.body(fileOfMatches({ ...c.req.valid("query"), path: c.var.path }), 200, {
        "Content-Type": "text/csv; charset=utf-8",
      }),
    )
    .post("/sheet", smallFile, valid("form", whichFinder.extend({ file: z.instanceof(File) })), async (c) => {
      const { finder, file } = c.req.valid("form");
      return c.json(await takeMatches({ path: c.var.path, finder }, { name: file.name, bytes: await file.bytes() }));
    })
    .post("/verdicts", ...withBody(whichFinder.extend({ verdicts }), (given) => judgeMatches(given, given.verdicts)));
}
