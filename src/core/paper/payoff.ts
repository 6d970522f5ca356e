import type { PaperSettings } from "../finder/settings.ts";

/** One side of a split: the share of its pairs that its ranking puts in order (§3.2), and its number of shoppers. */
export type Side = { payoff: number; shoppers: number };

const mean = (a: Side, b: Side, scale: (payoff: number) => number) =>
  (a.shoppers * scale(a.payoff) + b.shoppers * scale(b.payoff)) / (a.shoppers + b.shoppers);

/** The paper's `combine` (§3.1). It is given the sides' sizes, so the means weigh each side by its shoppers. */
export const COMBINE: Record<PaperSettings["payoff"], (yes: Side, no: Side) => number> = {
  sum: (yes, no) => yes.payoff + no.payoff,
  arithmetic: (yes, no) => mean(yes, no, (payoff) => payoff),
  geometric: (yes, no) => Math.exp(mean(yes, no, Math.log)),
  harmonic: (yes, no) => 1 / mean(yes, no, (payoff) => 1 / payoff),
};
