import type { Rival } from "./measure.ts";

/** Each method in her words, and in the paper's. */
export const RIVAL_NAMES: Record<Rival, { plain: string; technical: string }> = {
  evidence: { plain: "Standard method", technical: "evidence" },
  paper: { plain: "Research method", technical: "LearnSATree" },
  "best-sellers": { plain: "Best-sellers", technical: "most liked first" },
  "rank-svm": { plain: "Product details only", technical: "RankSVM at the root" },
  knn: { plain: "Similar shoppers, all answers", technical: "k-NN" },
  "tree-knn-shoppers": { plain: "Similar shoppers, few answers", technical: "SA.k-NN by shoppers" },
  "tree-knn-products": { plain: "Similar products, few answers", technical: "SA.k-NN by products" },
};
