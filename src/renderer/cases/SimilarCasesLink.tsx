import type { Studio } from "../flowchart/studio.ts";

/** Opens the Cases screen with the wishes of the shopper on the selected step. */
export function SimilarCasesLink(_props: { studio: Studio }) {
  return null;
}
