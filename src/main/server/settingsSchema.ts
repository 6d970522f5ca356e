import { z } from "zod";
import { METHODS, MOST_QUESTIONS, PAPER_LIMITS, PAYOFFS } from "../../core/finder/settings.ts";

const within = (number: z.ZodNumber, { min, max }: { min: number; max: number }) => number.min(min).max(max);

/** The settings that a request to train may change. */
export const settingsSchema = z
  .object({
    method: z.enum(METHODS),
    maxQuestions: z.int().min(0).max(MOST_QUESTIONS),
    payoff: z.enum(PAYOFFS),
    cost: within(z.number(), PAPER_LIMITS.cost),
    pairPercent: within(z.int(), PAPER_LIMITS.pairPercent),
    mostPairs: within(z.int(), PAPER_LIMITS.mostPairs),
    mostSplits: within(z.int(), PAPER_LIMITS.mostSplits),
    leastShoppers: within(z.int(), PAPER_LIMITS.leastShoppers),
    prune: z.boolean(),
  })
  .partial();
