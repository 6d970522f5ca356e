import type { Scope } from "../catalog/scope.ts";

/** Her words for a question and its answers, by their stable ids. */
export type Wording = { text?: string; answers: Record<string, string> };

/** What she decided, kept apart from what was learned so that retraining cannot undo it. */
export type Curation = {
  /** Without one, the finder covers the whole catalog. */
  scope?: Scope;
  wording: Partial<Record<string, Wording>>;
};

export const MAX_WORDING = 300;

export const UNTOUCHED: Curation = { wording: {} };

/** Empty text returns a question or an answer to its learned wording. What is not given stays as it was. */
export function reworded(curation: Curation, question: string, { text, answers }: Wording): Curation {
  const earlier = curation.wording[question];
  const labels = Object.entries({ ...earlier?.answers, ...answers }).filter(([, label]) => label !== "");
  const wording = { text: (text ?? earlier?.text) || undefined, answers: Object.fromEntries(labels) };
  return { ...curation, wording: { ...curation.wording, [question]: wording } };
}
