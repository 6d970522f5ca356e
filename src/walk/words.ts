import { type Bundle, labelsOn, type Screen } from "./bundle.ts";
import type { Turn } from "./walk.ts";

export type QuestionWords = { help?: string };
export type ScreenWords = { words?: Partial<Words> };
/** `languages` are BCP 47 tags; the first is the one that she writes in. */
export type BundleWords = { languages?: string[] };

/** A screen as a shopper reads it. `labels` and `pictures` follow the screen's answers. */
export type Words = { text: string; help?: string; labels: string[]; pictures?: (string | null)[] };

/** `earlier` are the turns before this screen. Without a `language`, it is the first. */
export function wordsOn(bundle: Bundle, screen: Screen, earlier: readonly Turn[], _language?: string): Words {
  // A question with more boxes than fit one screen comes round again, in other words.
  const again = earlier.some((turn) => turn.screen.question === screen.question);
  const { text, help } = bundle.questions[screen.question];
  return { text: again ? "And any of these?" : text, help, labels: labelsOn(bundle, screen) };
}
