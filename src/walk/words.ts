import { type Bundle, labelsOn, type Screen } from "./bundle.ts";
import { FINDER_TEXTS } from "./texts.ts";
import type { Turn } from "./walk.ts";

/**
 * What the merchandiser may add to an answer: a `detail` on a second line, the `reason` that stands for it beside a
 * product, and `advice` above the results.
 */
export const ANSWER_NOTES = ["detail", "reason", "advice"] as const;
export type AnswerNote = (typeof ANSWER_NOTES)[number];
/** Each by the question's answer numbers. */
export type NotesByAnswer = { [Note in AnswerNote]?: Record<number, string> };

/** Words that take the place of others. `labels` are by the question's answer numbers. */
export type Phrasing = NotesByAnswer & { text?: string; help?: string; labels?: Record<number, string> };

export type QuestionWords = NotesByAnswer & {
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

/** A note on the answer at one place of a screen. Where the `language` has a gap, it is in the first. */
export function noteOn(
  bundle: Bundle,
  screen: Screen,
  place: number,
  note: AnswerNote,
  language = "",
): string | undefined {
  const question = bundle.questions[screen.question];
  const answer = screen.answers[place];
  return question.translations?.[language]?.[note]?.[answer] ?? question[note]?.[answer];
}
