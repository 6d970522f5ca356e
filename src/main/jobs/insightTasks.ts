import { pathsSheet, productReach, replayShopper, stepWeights } from "../usecases/insight.ts";

export const INSIGHT_TASKS = { stepWeights, productReach, replayShopper, pathsSheet };
