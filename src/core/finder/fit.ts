import { z } from "zod";
import { isWalkable } from "../../walk/walkable.ts";
import type { OwnWords } from "../questions/needs/learnOwnWords.ts";
import type { Answer, Question } from "../questions/question.ts";
import type { FeatureName } from "../shop/features.ts";
import { LANGUAGES } from "../shop/language.ts";

/** One check for the whole list, since it may hold a number for every product. */
const numbers = z.custom<number[]>((list) => Array.isArray(list) && list.every(Number.isFinite), "Expected numbers");
const indexes = z.array(z.int().nonnegative());
const texts = z.array(z.string());

export const answerSchema = z.object({
  id: z.string(),
  label: z.string(),
  below: z.number().optional(),
  phrases: texts.optional(),
  against: texts.optional(),
  ignore: texts.optional(),
  suggested: texts.optional(),
  sizes: texts.optional(),
  get parts(): z.ZodOptional<z.ZodArray<z.ZodType<Answer>>> {
    return z.array(answerSchema).optional();
  },
});

export const questionSchema = z.object({
  id: z.string(),
  kind: z.enum(["pick-one", "tick-any"]),
  text: z.string(),
  source: z.enum(["shoppers", "reviews", "catalog", "library", "own"]),
  column: z.string(),
  type: z.enum(["yes-no", "number", "category", "list", "text", "empty"]),
  answers: z.array(z.toZod<Answer>()(answerSchema)),
  dropped: texts.optional(),
  aliases: z.record(z.string(), z.string()).optional(),
  advice: z
    .object({
      language: z.enum(LANGUAGES),
      must: z.boolean().optional(),
      ordered: z.boolean().optional(),
      concerns: z.boolean().optional(),
      broad: z.boolean().optional(),
      strict: z.boolean().optional(),
      all: texts.optional(),
    })
    .optional(),
  filter: z
    .object({ facet: z.string(), role: z.enum(["type", "audience", "size", "price", "brand", "colour", "other"]) })
    .optional(),
  scale: z
    .object({
      unit: z.object({ before: z.string(), after: z.string() }),
      whole: z.boolean(),
      years: z.boolean(),
      ceiling: z.boolean().optional(),
      language: z.string().optional(),
    })
    .optional(),
  get whether(): z.ZodOptional<z.ZodType<{ question: Question; answers: number[] }>> {
    return z.object({ question: questionSchema, answers: indexes }).optional();
  },
});

/** `toZod` fails to compile if the type has a field or a value that the schema lacks. */
const fitQuestionSchema = z
  .toZod<Question>()(questionSchema)
  .extend({
    /** With the evidence of a `BundleAnswer`. */
    answers: z.array(
      answerSchema.extend({
        evidence: numbers.optional(),
        unticked: numbers.optional(),
        /** Per product: the strength of its match, on the catalog's word. */
        strengths: numbers.optional(),
        /** The products that shoppers who gave it often chose. */
        oftenChosen: numbers.optional(),
      }),
    ),
  });

export const screenSchema = z.object({ question: z.int(), answers: indexes, weights: numbers });

/** A bundle's `Step`, and what training knows of it. */
const stepSchema = z.object({
  /** Outlives edits and retraining, as the step's number does not. */
  id: z.string(),
  screen: screenSchema.optional(),
  next: indexes,
  unsure: z.int().optional(),
  fallbacks: z.array(screenSchema),
  scores: numbers.optional(),
  /** The share of shoppers who get here. */
  share: z.number(),
  /** What a typical shopper among them replied at the step before. */
  reply: indexes.nullable(),
  /** On the first learned question of a branch: whether it helps beyond doubt. */
  sure: z.boolean().optional(),
  /** For the paper's method: its RankSVM's, one per feature. */
  weights: numbers.optional(),
});

const ownWordsSchema = z.toZod<OwnWords>()(
  z.array(z.object({ word: z.string(), name: z.boolean().optional(), products: numbers, evidence: numbers })),
);

export const fitSchema = z
  .object({
    belief: numbers,
    questions: z.array(fitQuestionSchema),
    steps: z.array(stepSchema),
    productIds: z.custom<string[]>((list) => Array.isArray(list) && list.every((id) => typeof id === "string")),
    /** Per product: a hash of the text that it was matched on. */
    textHashes: numbers.optional(),
    /** How many shoppers' likes it rests on, and how many questions there were to choose from. */
    shoppers: z.number(),
    candidates: z.number(),
    /** No score rests on fewer than five shoppers. Before format 3, one could. */
    pooled: z.boolean().optional(),
    /** What its filters are worded in; English, if none. */
    language: z.enum(LANGUAGES).optional(),
    ownWords: ownWordsSchema.optional(),
    featureNames: z
      .array(z.toZod<FeatureName>()(z.object({ attribute: z.string(), value: z.string().optional() })))
      .optional(),
  })
  .refine(
    (fit) =>
      isWalkable(fit) &&
      fit.productIds.length === fit.belief.length &&
      new Set(fit.steps.map(({ id }) => id)).size === fit.steps.length,
    { error: "The steps are no flowchart", when: ({ issues }) => issues.length === 0 },
  );

/** The flowchart and its numbers. Per-product arrays follow `productIds`, and hold whole numbers. */
export type Fit = z.infer<typeof fitSchema>;
export type FitQuestion = z.infer<typeof fitQuestionSchema>;
export type FitStep = Omit<z.infer<typeof stepSchema>, "id">;
export type FitAnswer = FitQuestion["answers"][number];
