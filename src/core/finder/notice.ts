import type { Fit } from "./fit.ts";

/** Why a finder asks nothing, if it does, and what would help. */
export function noticeOf({ questions, candidates }: Fit): string | undefined {
  if (questions.length > 0) return undefined;
  const shown = "The finder shows your best-sellers without asking anything";
  return candidates === 0
    ? `${shown}, because questions come from what is known about shoppers. Import a shoppers file with columns such as survey answers.`
    : `${shown}, because no answer helped to tell what shoppers chose. More shoppers, or other things known about them, may help.`;
}
