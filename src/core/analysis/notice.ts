import type { Fit } from "../finder/fit.ts";

/** What a finder lacks, if it has no learned question to rely on, and what would help. */
export function noticeOf({ questions, candidates, shoppers, steps }: Fit): string | undefined {
  if (shoppers === 0)
    return "This is a draft, because no order or good review names these products yet. With some, it will put first what shoppers choose.";
  if (steps.some(({ sure }) => sure === false) && !steps.some(({ sure }) => sure)) {
    return "The learned questions help so little that it could be luck. Test the finder before you publish it.";
  }
  if (questions.some(({ source }) => source !== "catalog")) return undefined;
  const shown =
    questions.length > 0
      ? "The finder asks only about the products, and ranks by sales"
      : "The finder shows your best-sellers without asking anything";
  return candidates === 0
    ? `${shown}. To ask about shoppers' needs, import a catalog with descriptions or tags, reviews with text, or a shoppers file with survey answers.`
    : `${shown}, because nothing that shoppers said helped to tell what they chose. More reviews or more shoppers may help.`;
}
