import type { Unit } from "./amount.ts";
import type { Companions } from "./companions.ts";
import type { Extras } from "./extras.ts";
import type { Look } from "./look.ts";
import type { BundleRule, OfferSet } from "./rules.ts";
import type { Tracking } from "./tracking.ts";
import type { BundleWords, QuestionWords, ScreenWords } from "./words.ts";

/** Each format only adds optional fields, so a widget reads its own and every earlier one. */
export const BUNDLE_FORMAT = 2;

/** A pick-one question with more answers than this is a dropdown. */
export const MAX_ANSWERS = 12;

/** Scores are whole numbers, so a ranking is the same on every machine. */
export const EVIDENCE_PER_NAT = 32;
export const FULL_WEIGHT = 4;
export const SCORE_PER_NAT = EVIDENCE_PER_NAT * FULL_WEIGHT;

export type BundleProduct = { id: string; name: string; image?: string; url?: string };

/** A variant that can be bought. Filters are judged on these, so that "size M" and "under $100" mean the same one. */
export type Offer = { product: number; price?: number; image?: string };

export type BundleAnswer = {
  label: string;
  /** Per product: what choosing this answer, or ticking this box, says for it. */
  evidence?: number[];
  /** Per product: what leaving this box empty says for it. */
  unticked?: number[];
  /** The products, in place of offers, that suit it on the merchandiser's word or the catalog's. */
  matches?: OfferSet;
  /** Beside `matches`: the products that shoppers who gave it often chose. */
  often?: OfferSet;
  /** It is offered only while one of its `matches` is left. */
  matchesOnly?: boolean;
  /** For a filter: the codes of its facet that fit this answer. */
  allows?: number[];
  /** Those of them that come first: what is made for women, before what merely suits anyone. */
  prefers?: number[];
  /** For a colour: the CSS `background` that shows it. */
  swatch?: string;
  /** For advice: the variants' options that speak for it, in lower case. */
  options?: string[];
};

export const FILTER_ROLES = ["type", "size", "audience", "price"] as const;

export type QuestionKind = "pick-one" | "tick-any";

export type BundleQuestion = QuestionWords & {
  kind: QuestionKind;
  text: string;
  answers: BundleAnswer[];
  /** Makes it a filter, on one of the bundle's facets. */
  facet?: number;
  /** Its answers are must-haves, each of which brings a rule into force. */
  must?: boolean;
  /** What a filter is on, where the results treat it apart: a type is no reason, and a size holds for one type only. */
  role?: (typeof FILTER_ROLES)[number];
  /** In a finder with an email step: the field that takes its answer. */
  field?: string;
};

/** One question as it is put at one place: the answers on offer, and how far each is trusted there. */
export type Screen = ScreenWords & { question: number; answers: number[]; weights: number[] };

export type Step = {
  /** Absent where the questions end. */
  screen?: Screen;
  /** The next step for each answer on offer; then one for no box ticked, or for "Not sure" on a filter. */
  next: number[];
  /** Where "Not sure" leads on a question that is no filter. Without it, the fallbacks are asked in order. */
  unsure?: number;
  fallbacks: Screen[];
  /** Per product: a ranking of the step's own, which takes the place of the belief. The paper's method has these. */
  scores?: number[];
};

/** All that a shopper's browser gets. Products and their offers are in id order, and the first step is the start. */
export type Bundle = BundleWords & {
  format: number;
  title: string;
  madeUp: boolean;
  currency: Unit;
  products: BundleProduct[];
  offers: Offer[];
  /** For each thing that is filtered on, such as size: a code per offer. */
  facets: number[][];
  /** Per product: its score before any answer. */
  belief: number[];
  questions: BundleQuestion[];
  steps: Step[];
  rules?: BundleRule[];
  look?: Look;
  extras?: Extras;
  companions?: Companions;
  tracking?: Tracking;
};

export function labelsOn(bundle: Bundle, { question, answers }: Screen): string[] {
  return answers.map((answer) => bundle.questions[question].answers[answer].label);
}

/** A step's own screen, then those that follow "Not sure". */
export function screensOf({ screen, fallbacks }: Step): Screen[] {
  return screen ? [screen, ...fallbacks] : [];
}
