import { Hono } from "hono";
import { z } from "zod";
import { asking } from "../jobs/jobs.ts";
import { judgeMatches, listQuestions, proofsOf } from "../usecases/questions.ts";
import type { Services } from "./appRoutes.ts";
import { type InProject, whichFinder, withBody, withQuery } from "./valid.ts";

const someProducts = z.object({ question: z.string(), answer: z.string(), products: z.array(z.string()) });
const verdicts = z.array(someProducts.extend({ verdict: z.enum(["yes", "no", "none"]) })).min(1);

export function questionRoutes({ jobs }: Services) {
  return new Hono<InProject>()
    .get("/", ...withQuery(whichFinder, listQuestions))
    .get("/new", ...withQuery(whichFinder, asking(jobs, "flowchart")("questionsToAdd")))
    .post("/proofs", ...withBody(whichFinder.extend(someProducts.shape), proofsOf))
    .post("/verdicts", ...withBody(whichFinder.extend({ verdicts }), (given) => judgeMatches(given, given.verdicts)));
}
