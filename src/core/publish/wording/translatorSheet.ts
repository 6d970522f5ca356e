import { hashOf } from "../../lib/hash.ts";
import type { DescribedLine } from "./describe.ts";
import { languageName } from "../../finder/languages.ts";
import { type TextLocation, locationKey } from "../../finder/textLocation.ts";
import { isTranslatable } from "./finderTexts.ts";
import type { Written } from "../../finder/wording.ts";

export const [REFERENCE, DESCRIPTION, NOTE] = ["Reference", "Description", "Note"];

/** A row for each text, and a column for each of `languages`, of which the first is the source. */
export function translatorSheet(lines: DescribedLine[], languages: string[]): string[][] {
  const others = languages.slice(1);
  const rows = lines.filter(isTranslatable).map((line) => {
    const { spot, where, text, translations } = line;
    const notes = others.flatMap((language) => {
      const was = translations[language]?.was;
      return was === undefined ? [] : `${languageName(language)} is out of date: it translates “${was}”.`;
    });
    if (spot.part === "widget" && text.includes("{")) notes.push("Leave what is in {braces} as it is.");
    return [
      `${referenceOf(line)}-${others.map((language) => translationMark(language, translations[language]?.text)).join("x")}`,
      where,
      text,
      ...others.map((language) => translations[language]?.text ?? ""),
      notes.join(" "),
    ];
  });
  return [[REFERENCE, DESCRIPTION, ...languages.map(languageHeading), NOTE], ...rows];
}

export function languageHeading(tag: string): string {
  return `${languageName(tag)} [${tag}]`;
}

/** Names the location, and then its text. It starts with a letter so that no spreadsheet takes it for a number. */
export function referenceOf({ spot, text }: Written): string {
  return `${locationReference(spot)}-${hashOf(text).toString(36)}`;
}

/** The last part of a row's reference has one for each language, which says what the row held when the file was made. */
export function translationMark(language: string, text = ""): string {
  return hashOf(`${language} ${text}`).toString(16);
}

export function locationReference(spot: TextLocation): string {
  return `t${[0, 1].map((salt) => hashOf(locationKey(spot), salt).toString(36)).join("")}`;
}
