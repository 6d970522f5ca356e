import type { Shop } from "../catalog/shop.ts";
import type { Candidate } from "../questions/question.ts";

/** What each shopper ticked, given the shoppers whose reviews mention each tag. */
export function ticksOf({ reviewTexts, shopperIds }: Shop, mentioning: Set<number>[]): Omit<Candidate, "question"> {
  // Code 0 wrote nothing and code 1 ticks nothing; each further code is an earlier one's tags and one more.
  const read: (number[] | null)[] = [null, []];
  const codes = new Int32Array(shopperIds.length);
  for (const { shopper, text } of reviewTexts) if (text.trim() !== "") codes[shopper] = 1;
  mentioning.forEach((shoppers, answer) => {
    const extended = new Map<number, number>();
    for (const shopper of shoppers) {
      const code = extended.get(codes[shopper]) ?? read.push([...(read[codes[shopper]] ?? []), answer]) - 1;
      extended.set(codes[shopper], code);
      codes[shopper] = code;
    }
  });
  return { read, codes };
}
