/** How a product stands to an answer, and on whose word. Each is one letter, so that a whole column is one string. */
export const MATCH = {
  confirmed: "Y",
  rejected: "N",
  yes: "y",
  no: "n",
  likely: "l",
  unknown: "?",
  /** The answer is not offered to anyone who could be shown the product. */
  unasked: "-",
};

/** The merchandiser's word on some products, by id. `none` takes it back. */
export type MatchVerdict = { question: string; answer: string; products: string[]; verdict: "yes" | "no" | "none" };

export function suits(code: string): boolean {
  return code === MATCH.confirmed || code === MATCH.yes;
}

export function fails(code: string): boolean {
  return code === MATCH.rejected || code === MATCH.no;
}

export function countOf(codes: string, test: (code: string) => boolean): number {
  let count = 0;
  for (const code of codes) count += Number(test(code));
  return count;
}
