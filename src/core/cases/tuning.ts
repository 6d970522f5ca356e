import type { Parts } from "./case.ts";

/** `before` and `after` are mean reciprocal ranks, over cases that had no part in choosing the weights. */
export type Tuning = { cases: number; before: number; after: number; weights?: Parts };

export const LEAST_TRIALS = 40;
