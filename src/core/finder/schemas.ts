import { MAX_PHRASE_LENGTH, MAX_PHRASES } from "../questions/question.ts";
// What is stored of a finder's settings and curation. These are apart from the code that uses them, so that the app's
// page takes their types and does not load zod. Limits on what may be typed belong to the routes.
import { z } from "zod";
import { isPageAddress } from "../../walk/addresses.ts";
import { PLATFORMS } from "../../walk/extras.ts";
import { LAYOUTS, type Look } from "../../walk/look.ts";
import { ANSWER_NOTES } from "../../walk/words.ts";
import type { Scope } from "../shop/scope.ts";
import { fontFamily, hexColour, MAX_RADIUS, type StoredExtras } from "./appearance.ts";
import { answerSchema, questionSchema } from "./fit.ts";
import { languageTag } from "./languages.ts";
import { PICTURE_FILE } from "./pictures.ts";
import { METHODS, MOST_QUESTIONS, PAPER_LIMITS, PAYOFFS } from "./settings.ts";
import type { SignUp } from "./signUp.ts";
import { beaconFault } from "./tracking.ts";
import { UNMARKED } from "./marks.ts";

const id = z.string();
const ids = z.array(id);
const texts = z.record(z.string(), z.string());
const within = (number: z.ZodNumber, { min, max }: { min: number; max: number }) => number.min(min).max(max);

/**
 * For what a browser would run or fetch. A project may come from anyone, so a value that the app would have refused
 * goes back to its default. `isSafe` may refuse by throwing, as the app's own checks do.
 */
function safe<Value>(schema: z.ZodType<Value, Value>, isSafe: (value: Value) => boolean) {
  const passes = (value: Value) => {
    try {
      return isSafe(value);
    } catch {
      return false;
    }
  };
  return schema.refine(passes).optional().catch(undefined);
}

/** docs/contributing/paper.md explains each. */
export const paperSettingsSchema = z.object({
  payoff: z.enum(PAYOFFS),
  cost: within(z.number(), PAPER_LIMITS.cost),
  pairPercent: within(z.int(), PAPER_LIMITS.pairPercent),
  mostPairs: within(z.int(), PAPER_LIMITS.mostPairs),
  mostSplits: within(z.int(), PAPER_LIMITS.mostSplits),
  leastShoppers: within(z.int(), PAPER_LIMITS.leastShoppers),
  prune: z.boolean(),
});

export const settingsSchema = z.object({
  method: z.enum(METHODS),
  maxQuestions: z.int().min(0).max(MOST_QUESTIONS),
  ...paperSettingsSchema.shape,
});

/** A question wherever it is asked or, with a `step`, only there. */
const questionUse = z.object({ question: id, step: id.optional() });

export const answerSpotSchema = questionUse.extend({ part: z.literal("answer"), answer: id });

export const spotSchema = z.union([
  questionUse.extend({ part: z.enum(["text", "help"]) }),
  answerSpotSchema,
  /** A note is the same wherever its answer is offered. */
  z.object({ question: id, step: z.undefined().optional(), part: z.enum(ANSWER_NOTES), answer: id }),
  /** `name` is a key of `TEXTS`. */
  z.object({ part: z.literal("widget"), name: z.string() }),
]);

export const writtenSchema = z.object({ spot: spotSchema, text: z.string() });

/** `source` is what the spot said in the first language when it was translated. `sheet` is the reference of the row that it came in. */
export const translationSchema = writtenSchema.extend({
  language: z.string(),
  source: z.string(),
  sheet: z.string().optional(),
});

/** `answers` and the notes are by the answers' ids. */
export const wordingSchema = z.object({
  text: z.string().optional(),
  help: z.string().optional(),
  answers: texts,
  detail: texts.optional(),
  reason: texts.optional(),
  advice: texts.optional(),
});

export const placedPictureSchema = z.object({
  spot: answerSpotSchema,
  /** A `file` is a data URL. A `product` lends whatever picture it has today. */
  picture: z.union([z.object({ address: z.string() }), z.object({ product: id }), z.object({ file: z.string() })]),
});

export const customWordingSchema = z.object({
  /** By question. `steps` are where it is worded differently. */
  wording: z
    .record(id, wordingSchema.extend({ steps: z.record(id, wordingSchema.optional()).optional() }).optional())
    .default({}),
  /** By the keys of `TEXTS`. */
  widgetTexts: texts.optional(),
  /** Generated texts that the merchandiser has read and accepted. */
  accepted: z.array(z.string()).optional(),
  pictures: z
    .array(placedPictureSchema)
    .overwrite((all) => all.filter(({ picture }) => !("file" in picture) || PICTURE_FILE.test(picture.file)))
    .optional(),
  /** BCP 47 tags. All of the above is in the first. */
  languages: safe(z.array(z.string()).min(1), (tags) => tags.every((tag) => languageTag(tag) === tag)),
  translations: z.array(translationSchema).optional(),
});

/** `parts` are the ids of the answers that it was merged from, so that it outlives a split. */
export const answerRefSchema = z.object({ question: id, answer: id, parts: ids.optional() });

const conditionSchema = z.union([
  z.strictObject({ products: ids }),
  z.strictObject({ field: id, values: z.array(z.string()) }),
  z.strictObject({ field: id, from: z.number().optional(), below: z.number().optional() }),
]);

export const ruleSchema = z.object({
  id,
  /** It holds after an answer, from a step on, or in the whole finder. */
  place: z.union([answerRefSchema, z.object({ step: id }), z.literal("finder")]),
  /** How the place read when the rule was written, to name it by if it is removed. */
  placeText: z.string().optional(),
  action: z.enum(["require", "exclude", "pin", "boost", "bury"]),
  strength: z.enum(["slight", "clear", "strong"]).optional(),
  /** One variant must meet them all. `field` is the id of an attribute, a variant option or the price. */
  conditions: z.array(conditionSchema),
});

export const personaSchema = z.object({
  id,
  name: z.string(),
  /**
   * One for each screen, by the ids of answers and of their merged parts. `chosen` holds the answer (or the several that
   * it may be) or the ticked boxes, and `declined` the boxes left empty.
   */
  replies: z.array(z.object({ question: id, chosen: ids, declined: ids, text: z.string() })),
  /** The products in `shows` must be among the first `top`, and those in `hides` must not. */
  top: z.int(),
  shows: ids,
  hides: ids,
});

export const marksSchema = z.object({
  /** Safe from the merchandiser's own larger edits too. */
  locked: ids,
  /** The merchandiser picked the question, or changed its answers. */
  chosen: ids,
  /** The questions end there, by hand or by the slider. What was below stays in the fit, to be restored. */
  pruned: ids,
  trimmed: ids,
});

/** No `first` is the finder as it stands, and no `second` is no finder. `began` tells two tests of one pair apart. */
export const abTestSchema = z.object({
  first: z.string().optional(),
  second: z.string().optional(),
  began: z.string(),
});

export const trackingSchema = z.object({
  ga4: z.boolean().optional(),
  beacon: safe(z.string(), (address) => !beaconFault(address)),
  cart: z.boolean().optional(),
  test: abTestSchema.optional(),
});

const colour = safe(z.string(), (code) => hexColour(code) === code);

const lookSchema = z.toZod<Omit<Look, "css" | "texts">>()(
  z.object({
    accent: colour,
    background: colour,
    text: colour,
    font: safe(z.string(), (font) => Boolean(fontFamily(font)) && !font.includes(";")),
    radius: safe(z.int(), (radius) => radius >= 0 && radius <= MAX_RADIUS),
    layout: z.enum(LAYOUTS).optional(),
    openingScreen: z.boolean().optional(),
    pictureCards: z.boolean().optional(),
    swatches: z.boolean().optional(),
    ownCss: z.string().optional(),
  }),
);

const signUpFormSchema = z.toZod<SignUp>()(
  z.object({
    action: z.string(),
    emailField: z.string(),
    answersField: z.string().optional(),
    linkField: z.string().optional(),
    hidden: z.array(z.tuple([z.string(), z.string()])).optional(),
    when: z.enum(["before", "after"]).optional(),
    code: z.string().optional(),
    fields: texts.optional(),
  }),
);

export const extrasSchema = z.toZod<StoredExtras>()(
  z.object({
    shopAddress: safe(z.string(), (address) => /^https?:$/.test(new URL(address).protocol)),
    platform: z.enum(PLATFORMS).optional(),
    cart: z.boolean().optional(),
    compare: z.boolean().optional(),
    compareOn: ids.optional(),
    ownWords: z.boolean().optional(),
    bags: z.boolean().optional(),
    stars: z.boolean().optional(),
    wasPrice: z.boolean().optional(),
    colourways: z.boolean().optional(),
    variety: z.boolean().optional(),
    set: ids.optional(),
    email: safe(signUpFormSchema, ({ action }) => isPageAddress(action)),
  }),
);

export const scopeSchema = z.toZod<Scope>()(z.object({ attribute: z.string(), values: z.array(z.string()) }));

const phraseList = z.array(z.string().trim().min(1).max(MAX_PHRASE_LENGTH)).max(MAX_PHRASES);
export const phrasesSchema = z.object({
  phrases: phraseList,
  against: phraseList,
  ignore: phraseList,
  suggested: phraseList,
});

/** The products that meet the condition suit an answer, or do not. */
export const answerConditionSchema = z.object({ suits: z.boolean(), condition: conditionSchema });

export const correctionSchema = z.object({
  question: z.string(),
  answer: z.string(),
  phrases: phrasesSchema.optional(),
  conditions: z.array(answerConditionSchema).optional(),
  confirmed: z.array(z.string()).optional(),
  rejected: z.array(z.string()).optional(),
});

export const curationSchema = customWordingSchema.extend({
  rules: z.array(ruleSchema).default([]),
  personas: z.array(personaSchema).default([]),
  marks: marksSchema.default(UNMARKED),
  /** The ids of questions that are never to be asked. */
  unwanted: ids.default([]),
  corrections: z.array(correctionSchema).optional(),
  /** The order of the list of questions, where the flowchart leaves it open. */
  questionOrder: ids.optional(),
  /** Questions that learning is not to bring back. One that is only switched off has the `uses` that it had. */
  removed: z
    .array(
      z.object({
        question: id,
        subject: id,
        uses: z.array(z.object({ step: id, types: ids, question: questionSchema })),
      }),
    )
    .optional(),
  /** Answers that are switched off, with their place and the steps that offered them. */
  offAnswers: z.array(z.object({ question: id, answer: answerSchema, place: z.int(), steps: ids })).optional(),
  /** The products that came with the last learning that brought any. */
  newProducts: ids.optional(),
  /** Without one, the finder covers the whole catalog. */
  scope: scopeSchema.optional(),
  /** The version whose approval froze the questions. */
  approved: z.string().optional(),
  look: lookSchema.optional(),
  extras: extrasSchema.optional(),
  tracking: trackingSchema.optional(),
});
