import type { z } from "zod";
import type { answerSpotSchema, spotSchema } from "./schemas.ts";

export type AnswerLocation = z.infer<typeof answerSpotSchema>;

/** A place where a shopper reads something. A widget text's `name` is its key in `TEXTS`. */
export type TextLocation = z.infer<typeof spotSchema>;

export function locationKey(spot: TextLocation): string {
  if (spot.part === "widget") return spot.name;
  return JSON.stringify([spot.question, spot.step, spot.part, "answer" in spot && spot.answer]);
}
