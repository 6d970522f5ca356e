import { labelsOn } from "../walk/bundle.ts";
import { isFilter, ticksAny } from "../walk/fitting.ts";
import { wordsOn } from "../walk/words.ts";
import type { Turn } from "../walk/walk.ts";
import type { FinderDetail } from "./events.ts";
import type { WidgetState } from "./state.ts";

export type AnsweredQuestion = FinderDetail["answers"][number];

/** What was asked and answered at each turn, in the shopper's language. */
export function answeredIn({ bundle, language }: WidgetState, turns: Turn[]): AnsweredQuestion[] {
  return turns.map(({ screen, reply }, turn) => {
    const { text, labels } = wordsOn(bundle, screen, turns.slice(0, turn), language);
    return { question: text, labels: reply?.map((place) => labels[place]) };
  });
}

/** "Yes" or "5" says nothing without its question. A box such as "AWD" does, and so does a filter's "Men" beside "Women". */
export function inBrief(
  { bundle, texts }: WidgetState,
  { question, labels }: AnsweredQuestion,
  { screen }: Turn,
): string {
  const isName =
    ticksAny(bundle, screen) ||
    (isFilter(bundle, screen) && labelsOn(bundle, screen).some((label) => label.length > 3));
  const chosen = labels?.join(", ") ?? "";
  return chosen.length > (isName ? 2 : 3) ? chosen : `${question} ${chosen || (labels ? texts.none : texts.notSure)}`;
}
