import { tallyVisits } from "../usecases/results.ts";

export const VISIT_TASKS = { tallyVisits };
