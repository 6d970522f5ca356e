/** Where a rule holds: in the whole finder, after an answer, or from a step on. All by stable ids. */
export type RulePlace = { question: string; answer: string } | { step: string } | "finder";

export type Rule = { id: string; place: RulePlace };

export type HerSay = { rules: Rule[] };

export const NO_SAY: HerSay = { rules: [] };
