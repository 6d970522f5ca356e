/** Her words for a question and its answers, by their stable ids. */
export type Wording = { text?: string; answers: Record<string, string> };

export type HerWords = { wording: Partial<Record<string, Wording>> };

export const MAX_WORDING = 300;

export const NO_WORDS: HerWords = { wording: {} };

/** Empty text returns a question or an answer to its learned wording. What is not given stays as it was. */
export function reworded({ wording: all }: HerWords, question: string, { text, answers }: Wording): HerWords {
  const earlier = all[question];
  const labels = Object.entries({ ...earlier?.answers, ...answers }).filter(([, label]) => label !== "");
  const wording = { text: (text ?? earlier?.text) || undefined, answers: Object.fromEntries(labels) };
  return { wording: { ...all, [question]: wording } };
}

/** The ids of the steps, and of the answers by question, that have words of hers. Retraining keeps these in place. */
export function wordedParts({ wording }: HerWords): { steps: string[]; answers: [string, string][] } {
  return {
    steps: [],
    answers: Object.entries(wording).flatMap(([question, words]) =>
      Object.keys(words?.answers ?? {}).map((answer): [string, string] => [question, answer]),
    ),
  };
}
