/** A question by its stable id: wherever it is asked or, with a `step`, only there. */
type Use = { question: string; step?: string };

export type AnswerLocation = Use & { part: "answer"; answer: string };

/** A place where a shopper reads something. A widget text's `name` is its key in `TEXTS`. */
export type TextLocation = (Use & { part: "text" | "help" }) | AnswerLocation | { part: "widget"; name: string };

export function locationKey(spot: TextLocation): string {
  if (spot.part === "widget") return spot.name;
  return JSON.stringify([spot.question, spot.step, spot.part, spot.part === "answer" && spot.answer]);
}
