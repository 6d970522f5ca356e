import type { RuleAction } from "../../walk/rules.ts";

/** An answer, by stable ids. `parts` are the ids of those it was merged from, so that it outlives a split. */
export type AnswerRef = { question: string; answer: string; parts?: string[] };

/** Where a rule holds: in the whole finder, after an answer, or from a step on. All by stable ids. */
export type RulePlace = AnswerRef | { step: string } | "finder";

/** `field` is the id of an attribute, a variant option or the price. A range includes `from`, and not `below`. */
export type Condition =
  | { products: string[] }
  | { field: string; values: string[] }
  | { field: string; from?: number; below?: number };

/** What a boost adds, in nats: it counts as if shoppers chose the product 2, 5 or 20 times as often. */
export const STRENGTHS = { slight: Math.log(2), clear: Math.log(5), strong: Math.log(20) };

export type Rule = {
  id: string;
  place: RulePlace;
  /** How the place read when she wrote the rule, to name it by should it go. */
  placeText?: string;
  action: RuleAction;
  strength?: keyof typeof STRENGTHS;
  /** One variant must meet them all. */
  conditions: Condition[];
};

/**
 * What a persona said on one screen, by answer ids, those of merged answers' parts among them: `chosen` holds her answer
 * (or the several that it may be), or the boxes that she ticked; `declined`, the boxes that she left empty.
 */
export type PersonaReply = { question: string; chosen: string[]; declined: string[]; text: string };

/** A shopper whom she has made up, and the products, by id, that must and must not be among the first `top`. */
export type Persona = {
  id: string;
  name: string;
  replies: PersonaReply[];
  top: number;
  shows: string[];
  hides: string[];
};

export type Merchandising = { rules: Rule[]; personas: Persona[] };

export const NO_MERCHANDISING: Merchandising = { rules: [], personas: [] };

export const MAX_RULES = 300;
export const MAX_CONDITIONS = 8;
/** Of products or values, in one condition. */
export const MAX_LISTED = 500;
export const MAX_PINNED = 24;
export const MAX_PERSONAS = 100;
export const MAX_TOP = 12;

/** What she has yet to fill in or put right. */
export function faultOf(condition: Condition): string | undefined {
  if ("products" in condition)
    return condition.products.length > 0 ? undefined : "Choose a product, or an attribute to go by.";
  if ("values" in condition) return condition.values.length > 0 ? undefined : "Choose at least one value.";
  const { from = -Infinity, below = Infinity } = condition;
  if (from >= below) return "The second number must be above the first.";
  return from > -Infinity || below < Infinity ? undefined : "Fill in one of the numbers, or both.";
}
