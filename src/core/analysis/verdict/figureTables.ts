import { counted } from "../../lib/text.ts";
import type { Measures, Score, ComparedMethod } from "./measure.ts";

/** Each method in plain words, and in the paper's. */
export const METHOD_LABELS: Record<ComparedMethod, { plain: string; technical: string }> = {
  evidence: { plain: "Standard method", technical: "evidence" },
  paper: { plain: "Research method", technical: "LearnSATree" },
  "best-sellers": { plain: "Best-sellers", technical: "most liked first" },
  "rank-svm": { plain: "Product details only", technical: "RankSVM at the root" },
  knn: { plain: "Similar shoppers, all answers", technical: "k-NN" },
  "tree-knn-shoppers": { plain: "Similar shoppers, few answers", technical: "SA.k-NN by shoppers" },
  "tree-knn-products": { plain: "Similar products, few answers", technical: "SA.k-NN by products" },
};

/** The figures as two tables of text, each under its header, for the terminal and the app. */
export function figureTables({ byQuestions, methods }: Measures, top: number): string[][][] {
  const head = (label: string) => [label, `Top ${top}`, "95% interval", "MRR"];
  return [
    [head("After"), ...byQuestions.map((score, asked) => row(counted(asked, "question"), score))],
    [
      head("Method"),
      ...methods.map(({ method, ...score }) =>
        row(`${METHOD_LABELS[method].plain} (${METHOD_LABELS[method].technical})`, score),
      ),
    ],
  ];
}

function row(label: string, { hits, mrr }: Score): string[] {
  const [value, low, high] = [hits.value, hits.low, hits.high].map((share) => `${(100 * share).toFixed(1)}%`);
  return [label, value, `${low} to ${high}`, mrr.toFixed(3)];
}
