import { phrasesSchema } from "../../core/finder/schemas.ts";
import { Hono } from "hono";
import { z } from "zod";
import { MOST_STEPS } from "../../core/flowchart/reshape.ts";
import { MAX_WORDING } from "../../core/finder/wording.ts";
import { allowQuestion, markSteps } from "../usecases/flowchart.ts";
import type { Services } from "./appRoutes.ts";
import { type InProject, whichFinder, withBody, withQuery } from "./valid.ts";
import { asking } from "../jobs/jobs.ts";

const step = z.string();
const ids = z.array(z.string()).max(MOST_STEPS);
const question = z.string();
const words = z
  .string()
  .trim()
  .min(1)
  .refine(({ length }) => length <= MAX_WORDING, `A question or an answer can have ${MAX_WORDING} characters at most.`);
const choice = z.enum(["pick-one", "tick-any"]);
const ownQuestion = z.object({
  text: words,
  kind: choice,
  answers: z.array(words),
  must: z.boolean().optional(),
});

const markEdit = z.union([
  z.object({ kind: z.enum(["prune", "restore", "lock", "unlock"]), step }),
  z.object({ kind: z.literal("trim"), steps: ids }),
]);
const shapeEdit = z.discriminatedUnion("kind", [
  z.object({ step, kind: z.enum(["swap", "insert"]), question: z.string().or(ownQuestion) }),
  z.object({ step, kind: z.enum(["remove", "grow", "regrow"]) }),
  z.object({ step, kind: z.literal("ban"), question: z.string() }),
  z.object({ step, kind: z.literal("phrases"), answer: z.string(), phrases: phrasesSchema }),
  z.object({ step, kind: z.literal("add"), answer: words }),
  z.object({ step, kind: z.enum(["merge", "split", "drop"]), answers: ids }),
  z.object({ step, kind: z.literal("order"), answers: ids }),
  z.object({ step, kind: z.literal("edges"), edges: z.array(z.number()).max(100) }),
  z.object({ step, kind: z.enum(["separate", "join"]), exits: ids }),
  z.object({ kind: z.literal("ask"), question: question.or(ownQuestion), types: ids.optional() }),
  z.object({ question, kind: z.literal("types"), types: ids }),
  z.object({ question, kind: z.literal("move"), place: z.int().min(0) }),
  z.object({ question, kind: z.enum(["switchOn", "switchOff", "delete"]) }),
  z.object({ question, kind: z.literal("settings"), choice, must: z.boolean() }),
  z.object({ question, kind: z.literal("addAnswer"), label: words, words: phrasesSchema.shape.phrases.optional() }),
  z.object({ question, kind: z.enum(["answerOn", "answerOff", "deleteAnswer"]), answer: z.string() }),
  z.object({ question, kind: z.literal("orderAnswers"), answers: ids }),
]);
const whichStep = whichFinder.extend({ step });

export function flowchartRoutes({ jobs }: Services) {
  const [editing, measuring] = [asking(jobs, "flowchart"), asking(jobs, "measure")];
  return new Hono<InProject>()
    .post("/marks", ...withBody(whichFinder.extend({ edit: markEdit }), (given) => markSteps(given, given.edit)))
    .post("/allow", ...withBody(whichFinder.extend({ question }), (given) => allowQuestion(given, given.question)))
    .post("/", ...withBody(whichFinder.extend({ edit: shapeEdit }), (given) => jobs.run("reshape", given, "flowchart")))
    .get("/questions", ...withQuery(whichStep, editing("questionsAtStep")))
    .get("/answers", ...withQuery(whichStep, editing("answersAtStep")))
    .get("/preview", ...withQuery(whichStep.extend({ question }), editing("previewQuestion")))
    .get("/effect", ...withQuery(whichFinder, measuring("effectOfEdit")))
    .get("/trims", ...withQuery(whichFinder, measuring("trimsOfFinder")));
}
