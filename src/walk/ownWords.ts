import { type Bundle, FULL_WEIGHT } from "./bundle.ts";
import { isFilter } from "./fitting.ts";
import { openReply } from "./openReply.ts";
import { denials, phraseMatcher, tokensOf, wordKey } from "./phrases.ts";
import type { Position, Reply } from "./walk.ts";

/** A question that a text answers: the phrases of each tag. With `whether`, it asks if any of those tags is there. */
export type TagQuestion = { question: number; phrases: string[][]; whether?: number[] };

export type WordTable = {
  /** Per word: the products that it says most for or against, each as the gap from the one before, and its evidence. */
  words: [word: string, gaps: number[], evidence: number[]][];
  tags: TagQuestion[];
  /** How many learned screens count beside the text. */
  screens: number;
};

/**
 * What to rank by once a shopper has described her needs. Her words take the place of the tags that were read from
 * them, and count as one of her screens.
 */
export function withOwnWords(
  bundle: Bundle,
  position: Position,
  table: WordTable,
  text: string,
): { bundle: Bundle; position: Position } {
  const keys = tokensOf(text).map(wordKey);
  const denied = denials(keys);
  const said = new Set(keys.filter((_, at) => !denied[at]));
  const belief = [...bundle.belief];
  for (const [word, gaps, evidence] of table.words) {
    if (!said.has(word)) continue;
    let product = 0;
    gaps.forEach((gap, at) => (belief[(product += gap)] += FULL_WEIGHT * evidence[at]));
  }
  let screens = 0;
  const turns = position.turns.filter(
    ({ screen }) =>
      isFilter(bundle, screen) ||
      (!table.tags.some(({ question }) => question === screen.question) && ++screens <= table.screens),
  );
  // A step's own ranking would hide the words.
  const steps = bundle.steps.map((step) => (step.scores ? { ...step, scores: undefined } : step));
  return { bundle: { ...bundle, belief, steps }, position: { ...position, turns } };
}

/** The reply that a text gives to the pending screen, if that is one of tags; to any other screen, none. */
export function replyFromText(
  bundle: Bundle,
  position: Position,
  { tags }: WordTable,
  text: string,
): Reply | undefined {
  const [screen] = position.pending;
  const asked = tags.find(({ question }) => question === screen.question);
  if (!asked) return undefined;
  const found = phraseMatcher(asked.phrases)(text);
  const given = asked.whether ? [asked.whether.some((tag) => found.includes(tag)) ? 0 : 1] : found;
  const chosen = openReply(
    bundle,
    position,
    screen.answers.flatMap((answer, place) => (given.includes(answer) ? place : [])),
  );
  return chosen.length > 0 || bundle.questions[screen.question].kind === "tick-any" ? chosen : null;
}
