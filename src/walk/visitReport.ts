/**
 * A report is one word that survives any log, address or spreadsheet: `at1.EDITION.VISIT.SEQUENCE.KINDBODY.CHECK`.
 * docs/reference/visits.md has the format. Logs outlive exports, so it must stay readable for ever.
 */
export type VisitReport = { edition: string; visit: string; sequence: number; kind: string; body: string };

/** The body of the first two is a trail, and of the others a product's key. */
export const KINDS = { walking: "w", finished: "f", clicked: "c", carted: "b" };

/** A visit's id is its visitor's, then the second at which it began. */
export const VISITOR_LENGTH = 8;

/**
 * What was done on one screen of a step. An answer is `ANSWERED` plus its place or, for boxes, plus a bit for each that
 * was ticked and, above those, a bit for each that the rules hid.
 */
export type Move = { step: number; code: number };
export const PASSED = 0;
export const UNSURE = 1;
export const ANSWERED = 2;

/** The largest prime that has eight digits in base 36. */
const PRIME = 2_821_109_907_437;

export function shortKey(text: string): string {
  let hash = 1;
  for (let at = 0; at < text.length; at++) hash = (hash * 2053 + text.charCodeAt(at)) % PRIME;
  return hash.toString(36).padStart(8, "0");
}

/** Tells a whole report from one that was cut short or damaged. */
export function checkOf(text: string): string {
  return shortKey(text).slice(-4);
}

export function reportText({ edition, visit, sequence, kind, body }: VisitReport): string {
  const text = ["at1", edition, visit, sequence.toString(36), kind + body].join(".");
  return `${text}.${checkOf(text)}`;
}

/** Steps are in base 36 and codes in capitals, which spares a separator: GA4 keeps 100 characters. */
export function trailText(moves: Move[]): string {
  const capital = (digit: string) => String.fromCharCode(65 + parseInt(digit, 26));
  return moves.map(({ step, code }) => step.toString(36) + code.toString(26).replaceAll(/./g, capital)).join("");
}

/** The trail of as many of the first moves as fit. */
export function trailWithin(length: number, moves: Move[]): string {
  const trail = trailText(moves);
  return trail.length > length ? trailWithin(length, moves.slice(0, -1)) : trail;
}

export function movesIn(trail: string): Move[] {
  return Array.from(trail.matchAll(/([\da-z]+)([A-Z]+)/g), ([, step, code]) => ({
    step: parseInt(step, 36),
    code: code.split("").reduce((total, letter) => 26 * total + letter.charCodeAt(0) - 65, 0),
  }));
}
