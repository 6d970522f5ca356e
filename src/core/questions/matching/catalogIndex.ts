import { sum } from "../../lib/numbers.ts";
import type { Progress } from "../../lib/progress.ts";
import type { Catalog } from "../../shop/shop.ts";
import { knowledgeOf } from "./knownAnswers.ts";
import { passagesOf } from "./passages.ts";
import { stemFeatures } from "./readAlike.ts";
import { gistOf, relatedFinder } from "./relatedAnswers.ts";
import { indexWords, type WordIndex } from "./wordIndex.ts";

/** All that can be worked out before an answer is typed. */
export type CatalogIndex = ReturnType<typeof indexCatalog>;

/** The commonest are embedded, which bounds the wait for a large catalog. */
const MOST_WORDS = 12_000;
const PLAIN_WORD = /^\p{L}{3,24}$/u;

export function indexCatalog(catalog: Catalog, progress: Progress) {
  const knowledge = knowledgeOf(catalog);
  const passagesFor = passagesOf(catalog);
  const text = indexWords(catalog.products.length, passagesFor, knowledge.language, progress);
  return {
    catalog,
    passagesFor,
    knowledge,
    text,
    features: stemFeatures(text),
    relatedTo: relatedFinder(knowledge, text),
    /** What the language model is given: these words, and a line for each known answer. */
    vocabulary: vocabularyOf(text),
    gists: knowledge.known.map(gistOf),
  };
}

/** The commonest word of each stem. */
function vocabularyOf({ byStem }: WordIndex): { stem: string; written: string }[] {
  return [...byStem]
    .map(([stem, words]) => {
      const [{ written }] = words.toSorted((a, b) => b.places.length - a.places.length);
      return { stem, written, uses: sum(words.map(({ places }) => places.length)) };
    })
    .filter(({ written }) => PLAIN_WORD.test(written))
    .toSorted((a, b) => b.uses - a.uses)
    .slice(0, MOST_WORDS);
}
