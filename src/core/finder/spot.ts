/** A question by its stable id: wherever it is asked or, with a `step`, only there. */
type Use = { question: string; step?: string };

export type AnswerSpot = Use & { part: "answer"; answer: string };

/** A place where a shopper reads something. A widget text's `name` is its key in `TEXTS`. */
export type Spot = (Use & { part: "text" | "help" }) | AnswerSpot | { part: "widget"; name: string };

export function spotKey(spot: Spot): string {
  if (spot.part === "widget") return spot.name;
  return JSON.stringify([spot.question, spot.step, spot.part, spot.part === "answer" && spot.answer]);
}
