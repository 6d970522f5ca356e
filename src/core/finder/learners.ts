import { learnPaper } from "../paper/learnPaper.ts";
import type { Progress } from "../progress.ts";
import { learnEvidence } from "../tree/learnEvidence.ts";
import type { Learned, Lesson } from "./fit.ts";
import type { Settings } from "./settings.ts";

export const LEARNERS: Record<Settings["method"], (lesson: Lesson, progress: Progress) => Learned> = {
  evidence: learnEvidence,
  paper: learnPaper,
};
