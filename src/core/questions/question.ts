import type { QuestionKind } from "../../walk/bundle.ts";
import type { AttributeType } from "../shop/attribute.ts";
import type { Language } from "../shop/language.ts";
import type { FacetRole } from "../shop/roles.ts";
import { keyOf } from "../lib/text.ts";
import type { Scale } from "../lib/scale.ts";
import type { Source } from "../shop/visit.ts";

export const MAX_BOXES = 8;
/** No answer rests on fewer shoppers, so none can point at a person. */
export const MIN_SHOPPERS = 5;

/** Of each list of an answer. */
export const MAX_PHRASES = 200;
export const MAX_PHRASE_LENGTH = 300;

export const OTHER = "other";
export const SOMETHING_ELSE: Answer = { id: OTHER, label: "Something else" };

/** Ids are made from what an answer means, never from its place or wording, so edits survive retraining. */
export type Answer = {
  id: string;
  label: string;
  /** For a number range: its upper edge, which the last range lacks. */
  below?: number;
  /** What in a text speaks for it, and against it; and the longer phrases inside which neither counts. */
  phrases?: string[];
  against?: string[];
  ignore?: string[];
  /** Phrases that nobody has confirmed. They make a match likely, and earn no tick. */
  suggested?: string[];
  /** For a row of a size chart: the sizes that fit. */
  sizes?: string[];
  /** For answers that were merged: what they were. */
  parts?: Answer[];
};

/** How an advice question or a must-have is matched to products. */
export type MatchSettings = {
  language: Language;
  /** Its answers hide the products that are not known to suit them. */
  must?: boolean;
  /** Its answers form a scale, so a neighbour is nearly right. */
  ordered?: boolean;
  /** Its answers are problems to solve, so "no frizz" speaks for "Frizz". */
  concerns?: boolean;
  /** Its answers lead to different types, so it is only for a shopper who has not chosen one. */
  broad?: boolean;
  /** A product that is said to suit only other answers does not suit this one: a leather balm is not for suede. */
  strict?: boolean;
  /** The phrases that speak for every answer. */
  all?: string[];
};

export type Question = {
  id: string;
  kind: QuestionKind;
  text: string;
  source: Source;
  /** The column of a shoppers file that answers it. */
  column: string;
  type: AttributeType;
  answers: Answer[];
  /** The ids of answers that were taken off it. */
  dropped?: string[];
  /** The values that were merged, as on its attribute. */
  aliases?: Record<string, string>;
  advice?: MatchSettings;
  /** For a filter: what it looks at in the catalog. */
  filter?: { facet: string; role: FacetRole };
  /** For number ranges: how their numbers are said. */
  scale?: Scale;
  /** For a question whose answers are "Yes" and "No": it asks whether any of these answers is given to another. */
  whether?: { question: Question; answers: number[] };
};

/** A question that could be asked, with what each shopper said: the answers are `read[codes[shopper]]`. */
export type Candidate = {
  question: Question;
  read: (number[] | null)[];
  codes: Int32Array;
  /** Beside `read`: the boxes that the widget did not show. */
  unseen?: number[][];
  /** For advice: the strength of each match, by answer and product. */
  matches?: Int8Array[];
};

export function answerIdOf(value: string): string {
  return `is:${keyOf(value)}`;
}

/** Made from the first wording, so that the same question, written again, meets its earlier answers. */
export function ownQuestionId(text: string): string {
  return `own:${keyOf(text)}`;
}

/** Its own id, and those of the answers that were merged into it. */
export function idsOf({ id, parts = [] }: Answer): string[] {
  return [id, ...parts.flatMap(idsOf)];
}

export const MONEY = /\b(budget|price|spend)\b/;

/** The catalog's filter on price, or a survey's question about it. */
export function asksBudget({ filter, source, column }: Question): boolean {
  return filter ? filter.role === "price" : source === "shoppers" && MONEY.test(keyOf(column));
}

export function asksType({ filter }: Question): boolean {
  return filter?.role === "type";
}

/** Whether its answers move products up or down, and past shoppers can show by how much. */
export function movesRanking({ source }: Pick<Question, "source">): boolean {
  return isLearned({ source }) || source === "library";
}

/** Whether it was chosen, and its branches grown, from past shoppers' answers. */
export function isLearned({ source }: Pick<Question, "source">): boolean {
  return source === "shoppers" || source === "reviews";
}

export const TEXT_COLUMN = "text";
