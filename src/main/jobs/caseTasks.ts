import { previewCompanions } from "../usecases/companions.ts";
import { compareCases, consultCases, describeCases, findBestWeights, lookUpCases } from "../usecases/consultCases.ts";
import { deleteCases } from "../usecases/editCases.ts";

export const CASE_TASKS = {
  previewCompanions,
  describeCases,
  consultCases,
  compareCases,
  lookUpCases,
  findBestWeights,
  deleteCases,
};
