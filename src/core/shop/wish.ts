/** Any of these symbols, by key, or a number within these limits. What is known of a shopper has the same form. */
export type Wish = { feature: string; values?: string[]; from?: number; to?: number };

export const productFeatureId = (facet: string) => `product:${facet}`;
/** Whether a product suits one answer of an advice question or a must-have. */
export const matchFeatureId = (question: string, answer: string) => `match:${question}:${answer}`;
export const needFeatureId = (tag: string) => `need:${tag}`;

/** An open range stands at its one limit. */
export function middleOf({ from, to }: Wish): number | null {
  return from === undefined || to === undefined ? (from ?? to ?? null) : (from + to) / 2;
}
