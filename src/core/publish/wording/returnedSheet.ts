import { InputError } from "../../lib/inputError.ts";
import { keyOf } from "../../lib/text.ts";
import { languageName, languageTag } from "../../finder/languages.ts";
import { DESCRIPTION, NOTE, REFERENCE, referenceOf, locationReference, translationMark } from "./translatorSheet.ts";
import { faultIn, tidied } from "./typed.ts";
import { isTranslatable, type Line } from "./finderTexts.ts";
import type { Written, Translation } from "../../finder/wording.ts";

/** A translator's file. A row's `number` is the one that a spreadsheet shows. */
export type ReturnedSheet = { file: string; header: string[]; rows: { number: number; cells: string[] }[] };

/** What a file changes, and what of it was left out and why. */
export type SheetReading = {
  written: Written[];
  translations: Translation[];
  /** How many of those were made from a text that has since changed. */
  outdated: number;
  unchanged: number;
  unmatched: { row: number; text: string }[];
  refused: { row: number; text: string; reason: string }[];
  unreadColumns: string[];
};

/** What is left of letters that the file's encoding could not hold. */
const LOST_LETTERS = /\uFFFD|\?{3}|^\?\?|\p{L}\?+\p{Ll}/u;

/** An empty cell takes nothing away. The first language is taken only where it is still generated text. */
export function readReturnedSheet(
  { file, header, rows }: ReturnedSheet,
  lines: Line[],
  languages: string[],
): SheetReading {
  const [first] = languages;
  const references = header.findIndex((name) => keyOf(name) === keyOf(REFERENCE));
  if (references < 0)
    throw new InputError(
      `${file} has no ${REFERENCE} column. Download the file for a translator, and fill in that one.`,
    );
  const tags = header.map((name) => languageOf(name, languages));
  const twice = tags.find((tag, place) => tag && tags.indexOf(tag) < place);
  if (twice) throw new InputError(`${file} has two columns in ${languageName(twice)}. Delete one.`);
  if (!tags.some(Boolean)) throw new InputError(`${file} has no column in a language. Name one as in “French [fr]”.`);

  const translatable = lines.filter(isTranslatable);
  const byReference = new Map(translatable.map((line) => [referenceOf(line), line]));
  const bySpot = new Map(translatable.map((line) => [locationReference(line.spot), line]));
  const reading: SheetReading = {
    written: [],
    translations: [],
    outdated: 0,
    unchanged: 0,
    unmatched: [],
    refused: [],
    unreadColumns: header.filter(
      (name, place) => !tags[place] && ![REFERENCE, DESCRIPTION, NOTE].map(keyOf).includes(keyOf(name)),
    ),
  };

  for (const [reference, alike] of Map.groupBy(rows, ({ cells }) => cells[references].toLowerCase())) {
    const filledIn = (language: string) =>
      alike
        .map(({ number, cells }) => ({ row: number, text: tidied(cells[tags.indexOf(language)] ?? "") }))
        .filter(({ text }) => text);
    const [location, wording, marks] = reference.split("-");
    const current = byReference.get(`${location}-${wording}`);
    const line = current ?? bySpot.get(location);
    if (!line) {
      for (const { number, cells } of alike)
        reading.unmatched.push({
          row: number,
          text: cells.find((cell, place) => cell && tags[place]) ?? cells[references],
        });
      continue;
    }
    const { spot } = line;

    /** The row's new text in a language, if it has one that can be taken. */
    const newText = (language: string, present: string | undefined, objection?: string | false) => {
      const [cell, ...repeats] = filledIn(language);
      if (!cell) return undefined;
      const rival = repeats.find(({ text }) => text !== cell.text);
      if (!rival && cell.text === tidied(present ?? "")) {
        reading.unchanged += Number(language !== first);
        return undefined;
      }
      const reason =
        (rival && `Row ${rival.row} has the same reference and other words. Keep one of them.`) ||
        (LOST_LETTERS.test(cell.text) &&
          "Its letters were lost when the file was saved. Save it as “CSV UTF-8” or xlsx.") ||
        objection ||
        faultIn({ spot, text: cell.text });
      if (reason) reading.refused.push({ ...cell, reason });
      return reason ? undefined : cell.text;
    };

    const locked = !line.unworded && `The ${languageName(first)} is changed in Asktree, not in this file.`;
    const rewording = current && newText(first, line.text, locked);
    if (rewording) reading.written.push({ spot, text: rewording });
    const source = current ? (rewording ?? line.text) : (filledIn(first).at(0)?.text ?? "");
    for (const language of tags.filter((tag) => tag !== undefined).filter((tag) => tag !== first)) {
      const present = line.translations[language];
      const overtaken = !current && present && present.was === undefined;
      const isNewer =
        marks &&
        present &&
        present.sheet !== reference &&
        !marks.split("x").includes(translationMark(language, present.text));
      const text = newText(
        language,
        present?.text,
        (overtaken && "It translates an earlier wording, and the new one is translated already.") ||
          (Boolean(isNewer) && `It has become “${present?.text}” since this file was made, and that is kept.`),
      );
      if (!text) continue;
      reading.translations.push({ spot, language, source, text, sheet: reference });
      reading.outdated += Number(!current && source !== line.text);
    }
  }
  return reading;
}

/** A tag in brackets may bring in a new language. A bare name or tag must be one of the finder's languages. */
function languageOf(heading: string, languages: string[]): string | undefined {
  const [, tag] = /\[(.+)\]$/.exec(heading) ?? [];
  return tag
    ? languageTag(tag)
    : languages.find((language) => [language, languageName(language)].map(keyOf).includes(keyOf(heading)));
}
