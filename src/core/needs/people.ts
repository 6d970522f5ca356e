import { keySet } from "../../walk/phrases.ts";
import type { Reading } from "./reading.ts";
import type { Term } from "./terms.ts";

const ARTICLES = keySet("a an the this");
/** Leaves room for a slip such as "at the Emma event". */
const MOST_WITH_ARTICLE = 0.05;

/** Whether a term may be a person's name. Those of models and brands often follow an article: "the Hemi". */
export function mayBePerson(
  { corpus: { keys, words }, names }: Pick<Reading, "corpus" | "names">,
  term: Term,
): boolean {
  const withArticle = term.places.filter((place) => ARTICLES.has(keys[words[place - 1]]));
  return withArticle.length <= MOST_WITH_ARTICLE * term.places.length && names.isName(term);
}
