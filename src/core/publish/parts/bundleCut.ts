import type { Bundle, BundleAnswer, BundleQuestion, Step } from "../../../walk/bundle.ts";
import type { Companions } from "../../../walk/companions.ts";
import type { Extras, Spec } from "../../../walk/extras.ts";
import type { WordTable } from "../../../walk/ownWords.ts";
import { type Cut, deferred, each, entriesAt, fields, kept, patchOf, per, setOf } from "./cuts.ts";

const ANSWER = fields<BundleAnswer>({
  label: kept(),
  evidence: per("products"),
  unticked: per("products"),
  matches: setOf("products"),
  often: setOf("products"),
  matchesOnly: kept(),
  allows: deferred(),
  prefers: deferred(),
  swatch: kept(),
  options: deferred(),
});

const QUESTION = fields<BundleQuestion>({
  kind: kept(),
  text: kept(),
  help: kept(),
  pictures: kept(),
  translations: kept(),
  answers: each(ANSWER),
  facet: kept(),
  must: kept(),
  role: kept(),
  field: kept(),
  detail: kept(),
  reason: kept(),
  advice: kept(),
});

const STEP = fields<Step>({
  screen: kept(),
  next: kept(),
  unsure: kept(),
  fallbacks: kept(),
  scores: per("products"),
});

/** A value comes with the products that have it. */
const SPEC: Cut<Spec> = {
  stays: ({ name }) => ({ name, values: [], codes: [] }),
  adds({ values, codes }, share) {
    const used = [...new Set(share.products.map((product) => codes[product]))].toSorted((a, b) => a - b);
    return patchOf([
      ["values", entriesAt(used, values, share)],
      ["codes", entriesAt(share.products, codes, share)],
    ]);
  },
};

const WORD_TABLE = fields<WordTable>({
  words: deferred(),
  counts: deferred(),
  gaps: deferred(),
  evidence: deferred(),
  tags: deferred(),
  screens: kept(),
});

const EXTRAS = fields<Extras>({
  shopAddress: kept(),
  platform: kept(),
  cart: kept(),
  compare: kept(),
  ownWords: kept(),
  bags: kept(),
  wasPrice: kept(),
  email: kept(),
  setNames: kept(),
  variants: per("offers"),
  cartIds: per("offers"),
  wasPrices: per("offers"),
  budgets: kept(),
  sizes: kept(),
  brands: per("products"),
  blurbs: per("products"),
  ratings: per("products"),
  ratingCounts: per("products"),
  families: per("products"),
  colourGroups: per("products"),
  colourNames: per("products"),
  colourSwatches: per("products"),
  setPlaces: per("products"),
  specs: each(SPEC),
  wordTable: WORD_TABLE,
});

const COMPANIONS = fields<Companions>({
  bags: per("products"),
  alike: per("products"),
  products: kept(),
  offers: kept(),
  rules: kept(),
  limited: kept(),
});

/**
 * Which part each field of a bundle travels in. Where a new field has the widget show products that do not fit the
 * shopper's answers, `branches.ts` must also bring those along.
 */
export const BUNDLE_CUT = fields<Bundle>({
  format: kept(),
  title: kept(),
  madeUp: kept(),
  currency: kept(),
  languages: kept(),
  pictures: per("pictures"),
  products: per("products"),
  offers: per("offers"),
  facets: each(per("offers")),
  belief: per("products"),
  questions: each(QUESTION, "questions"),
  steps: each(STEP, "steps"),
  rules: each(setOf("offers")),
  look: kept(),
  extras: EXTRAS,
  companions: COMPANIONS,
  tracking: kept(),
});
