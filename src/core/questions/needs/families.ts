import { contextsIn } from "./contexts.ts";
import type { ReviewAnalysis } from "./reviewAnalysis.ts";
import type { JudgedTerm } from "./terms.ts";

/** Terms that make one tag. The first gives it its name. */
export type TermFamily = JudgedTerm[];

/** Two terms can be one need if the products that they are used of correlate at least so well. */
const ALIKE = 0.6;
/** How like their contexts must be: for two words, and for a word and its clipping ("tech"). */
const SYNONYM = 0.68;
const CLIPPING = 0.4;

/** Gathers the needs into families: forms of one word, a phrase and its core, and near-synonyms. */
export function termFamilies(terms: JudgedTerm[], { corpus, spreads }: ReviewAnalysis): TermFamily[] {
  const contexts = contextsIn(corpus);
  const likeness = (a: TermFamily, b: TermFamily) =>
    spreads.correlation(
      a.flatMap(({ reviews }) => reviews),
      b.flatMap(({ reviews }) => reviews),
    );
  const spelled = new Map(terms.map((term) => [term, term.words.map((word) => corpus.keys[word]).join(" ")]));
  const areSynonyms = (a: JudgedTerm, b: JudgedTerm) => {
    const [ofA = "", ofB = ""] = [spelled.get(a), spelled.get(b)];
    if (initials(a) === ofB || initials(b) === ofA) return true;
    const clipped = a.words.length === b.words.length && (ofA.startsWith(ofB) || ofB.startsWith(ofA));
    // One noun with two descriptions is a contrast: "dry skin", "oily skin".
    if (!clipped && a.words.some((word) => b.words.includes(word))) return false;
    if (contexts.similarity(a, b) < (clipped ? CLIPPING : SYNONYM) || contexts.areListed(a, b)) return false;
    return likeness([a], [b]).least >= (clipped ? 0 : ALIKE / 3);
  };

  const byUse = terms.toSorted((a, b) => b.shoppers - a.shoppers);
  // "Hiked" belongs with "hiking" unless the data objects; "train" with "training" only if it agrees.
  const belongs = (term: JudgedTerm, head: JudgedTerm) => {
    // "Black tea" has the stem of "black", which says less.
    if (!term.need && term.words.length < head.words.length && head.stems.length < head.words.length) return false;
    if (term.need && term.inflected && head.inflected) return true;
    const { least, most } = likeness([head], [term]);
    return least >= ALIKE / 3 || ((term.need || term.inflected || term.words.length > 1) && most >= ALIKE);
  };
  const familiesAmong = (relatives: JudgedTerm[]): TermFamily[] => {
    const head = relatives.find(({ need }) => need);
    if (!head) return [];
    const family = [head, ...relatives.filter((term) => term !== head && belongs(term, head))];
    return [family, ...familiesAmong(relatives.filter((term) => !family.includes(term)))];
  };
  const families = [...Map.groupBy(byUse, ({ stems }) => stems.join("")).values()].flatMap(familiesAmong);

  const kept: TermFamily[] = [];
  const size = ([head]: TermFamily) => head.stems.length;
  for (const family of families.toSorted((a, b) => size(a) - size(b) || b[0].shoppers - a[0].shoppers)) {
    const [head] = family;
    const same = kept.find((other) => {
      if (areSynonyms(other[0], head)) return true;
      // One noun with two descriptions may be a contrast, so only a shared first word joins two phrases.
      if (other[0].stems[0] !== head.stems[0]) return false;
      const { least, most } = likeness(other, family);
      return (other[0].stems.every((stem, at) => head.stems[at] === stem) ? most : least) >= ALIKE;
    });
    if (same) same.push(...family);
    else kept.push(family);
  }

  const taken = new Set(kept.flat());
  /** "Sensitive" alone stands for "sensitive skin", if it is used of the same products. */
  const standsFor = (term: JudgedTerm, head: JudgedTerm) =>
    term.meaningful &&
    term.words.length === 1 &&
    term.words[0] === head.words[0] &&
    head.shoppers >= term.shoppers / 5 &&
    likeness([head], [term]).least >= ALIKE;
  for (const term of byUse) {
    if (taken.has(term)) continue;
    kept.find(([head]) => areSynonyms(head, term) || standsFor(term, head))?.push(term);
  }
  return kept;
}

/** "Sun protection factor" is "SPF". */
function initials({ stems }: JudgedTerm): string | undefined {
  return stems.length >= 3 ? stems.map(([letter]) => letter).join("") : undefined;
}
