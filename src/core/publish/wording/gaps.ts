import type { BundledFinder } from "../toBundle.ts";
import { languageName, languagesOf } from "../../finder/languages.ts";
import { locationKey } from "../../finder/textLocation.ts";
import { isTranslatable, type Line, finderTexts } from "./finderTexts.ts";
import { counted } from "../../lib/text.ts";
import { unusedWords } from "./unused.ts";
import type { Translation } from "../../finder/wording.ts";

/**
 * `unworded`: still the generated text. `untranslated` and `outdated` are per language. `unused`: custom wording for
 * something that is gone. With a `step`, it is mended at that step; without, on the Wording screen.
 */
export type WordingGap = {
  kind: "unworded" | "untranslated" | "outdated" | "unused";
  /** A sentence for the merchandiser. */
  message: string;
  step?: string;
  language?: string;
};

/** Text with no letter in it, such as "42", reads the same in every language. */
export function isUntranslated(line: Line, language: string): boolean {
  return isTranslatable(line) && !line.translations[language] && /\p{L}/u.test(line.text);
}

export function isOutdated({ translations }: Line, language: string): boolean {
  return translations[language]?.was !== undefined;
}

/** What is left to word or translate: one gap per question, kind and language. */
export function wordingGaps(finder: BundledFinder): WordingGap[] {
  const allTexts = finderTexts(finder);
  const [first, ...others] = languagesOf(finder);
  const groups = Map.groupBy(
    allTexts.lines,
    ({ spot }) => spot.part !== "widget" && locationKey({ question: spot.question, part: "text" }),
  );
  const gaps = [...groups].flatMap(([question, lines]) => {
    const gap = (kind: WordingGap["kind"], found: Line[], fault: string, language?: string): WordingGap[] => {
      if (found.length === 0) return [];
      const [{ spot, text, step }] = found;
      const subject =
        found.length === 1 && spot.part === "text"
          ? `“${text}” is`
          : `${counted(found.length, "text")} of ${question ? `“${lines[0].text}”` : "the widget"} ${found.length === 1 ? "is" : "are"}`;
      return [{ kind, message: `${subject} ${fault}.`, step, language }];
    };
    return [
      ...gap(
        "unworded",
        lines.filter(({ unworded }) => unworded),
        question ? "still worded by Asktree" : `not yet in ${languageName(first)}`,
      ),
      ...others.flatMap((language) => [
        ...gap(
          "untranslated",
          lines.filter((line) => isUntranslated(line, language)),
          `not yet in ${languageName(language)}`,
          language,
        ),
        ...gap(
          "outdated",
          lines.filter((line) => isOutdated(line, language)),
          `out of date in ${languageName(language)}`,
          language,
        ),
      ]),
    ];
  });
  const { length } = unusedWords(finder);
  const message = `${length} of your texts and pictures ${length === 1 ? "belongs" : "belong"} to something that is gone from the finder.`;
  return length > 0 ? [...gaps, { kind: "unused", message }] : gaps;
}

/** Translations for the gaps whose very words are translated elsewhere, and always in the same way. */
export function repeatedTranslations(lines: Line[], languages: string[]): Translation[] {
  return [...Map.groupBy(lines, ({ text }) => text)].flatMap(([source, alike]) =>
    languages.flatMap((language) => {
      const fresh = alike
        .flatMap(({ translations }) => translations[language] ?? [])
        .filter(({ was }) => was === undefined);
      const [text, rival] = new Set(fresh.map((translation) => translation.text));
      return text && !rival
        ? alike.filter((line) => isUntranslated(line, language)).map(({ spot }) => ({ spot, language, source, text }))
        : [];
    }),
  );
}
