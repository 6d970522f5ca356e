import { z } from "zod";
import { METHODS, MOST_QUESTIONS } from "../../core/finder/settings.ts";

/** The settings that a request to train may change. */
export const settingsSchema = z
  .object({ method: z.enum(METHODS), maxQuestions: z.int().min(0).max(MOST_QUESTIONS) })
  .partial();
