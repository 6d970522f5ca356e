import type { z } from "zod";
import type { paperSettingsSchema, settingsSchema } from "./schemas.ts";

export const METHODS = ["evidence", "paper"] as const;
export const PAYOFFS = ["sum", "arithmetic", "geometric", "harmonic"] as const;

/** What only the paper's method reads; docs/contributing/paper.md explains each. */
export type PaperSettings = z.infer<typeof paperSettingsSchema>;

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  method: "evidence",
  maxQuestions: 5,
  payoff: "sum",
  cost: 0.001,
  pairPercent: 100,
  mostPairs: 2000,
  mostSplits: 25,
  leastShoppers: 20,
  prune: true,
};
export const MOST_QUESTIONS = 10;
export const DEFAULT_FINDER_NAME = "Product finder";

/** The least and the most of each number, for the command line, the server and the app alike. */
export const PAPER_LIMITS = {
  cost: { min: 0.00001, max: 100 },
  pairPercent: { min: 1, max: 100 },
  mostPairs: { min: 100, max: 100_000 },
  mostSplits: { min: 1, max: 1000 },
  leastShoppers: { min: 5, max: 1_000_000 },
};
