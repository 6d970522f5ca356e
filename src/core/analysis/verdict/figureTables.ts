import { counted } from "../../lib/text.ts";
import type { Measures, Score } from "./measure.ts";
import { RIVAL_NAMES } from "./rivalNames.ts";

/** The figures as two tables of text, each under its header, for the terminal and the app. */
export function figureTables({ byQuestions, methods }: Measures, top: number): string[][][] {
  const head = (label: string) => [label, `Top ${top}`, "95% interval", "MRR"];
  return [
    [head("After"), ...byQuestions.map((score, asked) => row(counted(asked, "question"), score))],
    [
      head("Method"),
      ...methods.map(({ method, ...score }) =>
        row(`${RIVAL_NAMES[method].plain} (${RIVAL_NAMES[method].technical})`, score),
      ),
    ],
  ];
}

function row(label: string, { hits, mrr }: Score): string[] {
  const [value, low, high] = [hits.value, hits.low, hits.high].map((share) => `${(100 * share).toFixed(1)}%`);
  return [label, value, `${low} to ${high}`, mrr.toFixed(3)];
}
