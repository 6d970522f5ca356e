import { type Bundle, FULL_WEIGHT } from "./bundle.ts";
import { isFilter } from "./fitting.ts";
import { replyGiving } from "./openReply.ts";
import { answersInText } from "./mentions.ts";
import { denials, tokensOf, wordKey } from "./phrases.ts";
import type { Position, Reply } from "./walk.ts";

/**
 * A question that a text answers: the phrases of each tag. With `whether`, it asks if any of those tags is there. An
 * advice question has a `language`, and phrases to `ignore`.
 */
type TagQuestion = {
  question: number;
  phrases: string[][];
  whether?: number[];
  language?: string;
  ignore?: string[][];
};

export type WordTable = {
  words: string[];
  /** Per word: how many products it speaks for or against. */
  counts: number[];
  /** Those products, word after word, each as the gap from the one before. Long lists of small numbers pack best. */
  gaps: number[];
  evidence: number[];
  tags: TagQuestion[];
  /** How many learned screens count beside the text. */
  screens: number;
};

/** The paper's scores are no log odds, and are stretched to six nats. Unless shrunk to one, they drown every word. */
const PAPER_SPREAD = 6;

/**
 * What to rank by once a shopper has typed a description. The words take the place of the tags that were read from
 * them, and count as one of the screens.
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
  const isPaper = bundle.steps.some(({ scores }) => scores);
  const belief = bundle.belief.map((score) => (isPaper ? Math.round(score / PAPER_SPREAD) : score));
  let end = 0;
  table.words.forEach((word, at) => {
    const first = end;
    end += table.counts[at];
    if (!said.has(word)) return;
    for (let entry = first, product = 0; entry < end; entry++) {
      product += table.gaps[entry];
      belief[product] += FULL_WEIGHT * table.evidence[entry];
    }
  });
  let screens = 0;
  const turns = position.turns.filter(({ screen, reply }) => {
    const asked = table.tags.find(({ question }) => question === screen.question);
    // Advice has matches to add, which the words lack.
    const counts = !asked || (asked.language && reply?.length);
    return isFilter(bundle, screen) || (counts && ++screens <= table.screens);
  });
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
  const found = answersInText(
    asked.phrases.map((phrases, answer) => ({ phrases, ignore: asked.ignore?.[answer] })),
    asked.language,
  )(text);
  const given = asked.whether ? [asked.whether.some((tag) => found.includes(tag)) ? 0 : 1] : found;
  return replyGiving(bundle, position, given);
}
