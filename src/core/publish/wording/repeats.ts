import { isUntranslated } from "./gaps.ts";
import type { Line } from "./wordbook.ts";
import type { Translation } from "../../finder/wording.ts";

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
