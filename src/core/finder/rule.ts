import type { z } from "zod";
import type { answerRefSchema, personaSchema, ruleSchema } from "./schemas.ts";

export type AnswerRef = z.infer<typeof answerRefSchema>;

export type RulePlace = Rule["place"];

export type Condition = Rule["conditions"][number];

/** What a boost adds, in nats: it counts as if shoppers chose the product 2, 5 or 20 times as often. */
export const STRENGTHS = { slight: Math.log(2), clear: Math.log(5), strong: Math.log(20) };

export type Rule = z.infer<typeof ruleSchema>;

export type PersonaReply = Persona["replies"][number];

/** A made-up shopper, with the products that must and must not be shown. */
export type Persona = z.infer<typeof personaSchema>;

export type Merchandising = { rules: Rule[]; personas: Persona[] };

export const MAX_RULES = 300;
export const MAX_CONDITIONS = 8;
/** Of products or values, in one condition. */
export const MAX_LISTED = 500;
export const MAX_PINNED = 24;
export const MAX_PERSONAS = 100;
export const MAX_TOP = 12;

/** What is yet to be filled in or put right. */
export function faultOf(condition: Condition): string | undefined {
  if ("products" in condition)
    return condition.products.length > 0 ? undefined : "Choose a product, or an attribute to go by.";
  if ("values" in condition) return condition.values.length > 0 ? undefined : "Choose at least one value.";
  const { from = -Infinity, below = Infinity } = condition;
  if (from >= below) return "The second number must be above the first.";
  return from > -Infinity || below < Infinity ? undefined : "Fill in one of the numbers, or both.";
}
