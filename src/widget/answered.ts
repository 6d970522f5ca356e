import { labelsOn, type Screen } from "../walk/bundle.ts";
import { isFilter, ticksAny } from "../walk/fitting.ts";
import { interpolate } from "../walk/texts.ts";
import { type Words, wordsOn } from "../walk/words.ts";
import type { Turn } from "../walk/walk.ts";
import type { FinderDetail } from "./events.ts";
import type { WidgetState } from "./state.ts";

export type AnsweredQuestion = FinderDetail["answers"][number];

const YES_OR_NO = /^(yes|ja|oui|s[ií]|sim|no|nein|non|não)$/i;

/** A screen in the shopper's language and currency. */
export function shownWords(widget: WidgetState, screen: Screen, earlier: Turn[]): Words {
  const words = wordsOn(widget.bundle, screen, earlier, widget.language);
  return { ...words, labels: words.labels.map((label) => widget.relabel?.(widget, screen, label) ?? label) };
}

/** What was asked and answered at each turn, as the shopper read it. */
export function answeredIn(widget: WidgetState, turns: Turn[]): AnsweredQuestion[] {
  return turns.map(({ screen, reply }, turn) => {
    const { text, labels } = shownWords(widget, screen, turns.slice(0, turn));
    return { question: text, labels: reply?.map((place) => labels[place]) };
  });
}

/**
 * "Yes" or "5" says nothing without its question, in whatever language. A box such as "AWD" does, and so does a
 * filter's "Men" beside "Women".
 */
export function inBrief(
  { bundle, texts }: WidgetState,
  { question, labels }: AnsweredQuestion,
  { screen, reply }: Turn,
): string {
  const written = labelsOn(bundle, screen);
  const isName = ticksAny(bundle, screen) || (isFilter(bundle, screen) && written.some((label) => label.length > 3));
  const chosen = labels?.join(", ") ?? "";
  const isYesOrNo = reply?.some((place) => YES_OR_NO.test(written[place]));
  if (!isYesOrNo && chosen.length > (isName ? 2 : 3)) return chosen;
  return bundle.extras?.sizes?.includes(screen.question)
    ? interpolate(texts.size, { name: chosen })
    : `${question} ${chosen}`;
}
