import { counted, ordinal } from "../../lib/text.ts";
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

/** The finder, then its rivals. Its own method, learned afresh, is one only where that makes a difference. */
export function contestants({ finder, methods }: Measures, own: ComparedMethod) {
  const rivals = methods
    .filter(({ method, mrr }) => method !== own || mrr !== finder.mrr)
    .map((rival) => ({
      ...rival,
      ...METHOD_LABELS[rival.method],
      ...(rival.method === own && { plain: "Without your edits" }),
    }));
  return [{ ...finder, method: undefined, plain: "Your finder", technical: METHOD_LABELS[own].technical }, ...rivals];
}

/** The figures as two tables of text, each under its header, for the terminal and the app. */
export function figureTables(measures: Measures, top: number, own: ComparedMethod): string[][][] {
  const head = (label: string) => [label, `Top ${top}`, "95% interval", "MRR"];
  const after = (asked: number, answering: number) =>
    counted(asked, "question") +
    (asked > 0 ? ` (${answering.toLocaleString("en")} answered the ${ordinal(asked)})` : "");
  return [
    [head("After"), ...measures.byQuestions.map((score, asked) => row(after(asked, score.answering), score))],
    [head("Method"), ...contestants(measures, own).map((each) => row(`${each.plain} (${each.technical})`, each))],
  ];
}

function row(label: string, { hits, mrr }: Score): string[] {
  const [value, low, high] = [hits.value, hits.low, hits.high].map((share) => `${(100 * share).toFixed(1)}%`);
  return [label, value, `${low} to ${high}`, mrr.toFixed(3)];
}
