import { type Bundle, labelsOn, type Screen } from "./bundle.ts";
import { FINDER_TEXTS } from "./texts.ts";
import type { Turn } from "./walk.ts";

/** Words that take the place of others. `labels` are by the question's answer numbers. */
export type Phrasing = { text?: string; help?: string; labels?: Record<number, string> };

export type QuestionWords = {
  help?: string;
  /** By answer number: a place in the bundle's `pictures`. */
  pictures?: Record<number, number>;
  translations?: Record<string, Phrasing>;
};
/** What is said otherwise at this one step. */
export type ScreenWords = { words?: Phrasing & QuestionWords };
/** `languages` are BCP 47 tags; the first is the one that the finder is written in. `pictures` are addresses or data URLs. */
export type BundleWords = { languages?: string[]; pictures?: string[] };

/** A screen as a shopper reads it. `labels` and `pictures` follow the screen's answers. */
export type Words = { text: string; help?: string; labels: string[]; pictures?: (string | null)[] };

/** `earlier` are the turns before this screen. Without a `language`, or where it has a gap, it is the first. */
export function wordsOn(
  bundle: Bundle,
  screen: Screen,
  earlier: readonly Turn[],
  language = bundle.languages?.[0] ?? "en",
): Words {
  const question = bundle.questions[screen.question];
  const { words, answers } = screen;
  // A question with more boxes than fit one screen comes round again, in other words.
  const again = earlier.some((turn) => turn.screen.question === screen.question);
  const layers: (Phrasing | undefined)[] = [
    words?.translations?.[language],
    words,
    again ? { text: bundle.look?.texts?.[language]?.again ?? FINDER_TEXTS.again } : {},
    question.translations?.[language],
  ];
  const said = (read: (layer?: Phrasing) => string | undefined) => layers.map(read).find(Boolean);
  const pictures = answers.map(
    (answer) => bundle.pictures?.[words?.pictures?.[answer] ?? question.pictures?.[answer] ?? -1] ?? null,
  );
  return {
    text: said((layer) => layer?.text) ?? question.text,
    help: said((layer) => layer?.help) ?? question.help,
    labels: labelsOn(bundle, screen).map((label, place) => said((layer) => layer?.labels?.[answers[place]]) ?? label),
    pictures: pictures.some(Boolean) ? pictures : undefined,
  };
}
