import { itemsIn, mergedCell } from "../shop/attribute.ts";
import { isUnknown, readNumber, readYesNo } from "../shop/cells.ts";
import { inEach, type Language } from "../shop/language.ts";
import { plainSizes } from "../shop/sizes.ts";
import { answerIdOf, idsOf, OTHER, type Question } from "./question.ts";
import { answersInText } from "../../walk/mentions.ts";

const FREE_OF = /^(?:(?:no|ohne|sans|sin|sem) (?!added)(.+)|(\S+) free)$/;
const ALLERGIES = inEach(
  "allergic to …, allergy to …, intolerant to …, … allerg*, … intoleran*",
  "allergi* gegen …, allergi* auf …, …allergi*, …intoleran*, …unverträglich*",
  "allergi* à …, allergi* au …, allergi* aux …, intoléran* au …",
  "alergi* a …, alergi* al …, alérgic* a …, alérgic* al …, alérgic* a los …, alergi* a los …, intoleran* al …, intoleran* a la …",
  "alergi* a …, alergi* ao …, alérgic* a …, alérgic* ao …, intoleran* a …, intoleran* à …, intoleran* ao …",
);

/** Reads a cell as the indexes of the answers that it gives, or as `null` for "Not sure". */
export function answerReader(question: Question): (cell: string) => number[] | null {
  const { source, whether, type, kind, answers } = question;
  if (whether) {
    const read = answerReader(whether.question);
    return (cell) => {
      const given = read(cell);
      return given && yesOrNo(whether, given);
    };
  }
  if (source === "reviews" || source === "library") return textReader(question);

  const indexOf = new Map([
    // A filter's answer may be given by its label, which may be a group's name or a translation.
    ...(question.filter ? answers.map(({ label }, index): [string, number] => [answerIdOf(label), index]) : []),
    ...answers.flatMap((answer, index) => idsOf(answer).map((id): [string, number] => [id, index])),
  ]);
  return (written) => {
    const cell = mergedCell(written, question);
    if (isUnknown(cell) || (type === "yes-no" && readYesNo(cell) === undefined)) return null;
    if (type === "number") {
      const amount = readNumber(cell);
      if (amount === undefined) return null;
      return [
        answers.findIndex(({ below = Infinity }) => (question.scale?.ceiling ? amount <= below : amount < below)),
      ];
    }
    const items = question.filter?.role === "size" ? itemsIn(cell, type).flatMap(plainSizes) : itemsIn(cell, type);
    const given = items.flatMap((item) => indexOf.get(answerIdOf(item)) ?? indexOf.get(OTHER) ?? []);
    return given.length > 0 || kind === "tick-any" ? [...new Set(given)] : null;
  };
}

/** The answer to a yes/no question, from the answers given to the question that it is about. */
export function yesOrNo({ answers }: NonNullable<Question["whether"]>, given: number[]): number[] {
  return [given.some((answer) => answers.includes(answer)) ? 0 : 1];
}

/**
 * Reads a shopper's own words; for a pick-one question, as the answers that they may mean, the likeliest first. An empty
 * text is "Not sure", and so is one that gives no answer where one is needed.
 */
export function textReader(question: Question): (text: string) => number[] | null {
  const { kind, advice } = question;
  const read = answersInText(shopperPhrases(question), advice?.language);
  return (text) => {
    const given = read(text);
    if (kind === "pick-one") return given.length > 0 ? given : null;
    return text.trim() === "" ? null : given.toSorted((a, b) => a - b);
  };
}

/** What in a shopper's words gives each answer. "Vegan" vouches for a dairy-free product, yet asks only for a vegan one. */
export function shopperPhrases({ answers, advice, source }: Question): { phrases: string[]; ignore: string[] }[] {
  const names = new Set(advice?.must ? answers.map(({ phrases }) => phrases?.[0]) : []);
  return answers.map(({ phrases = [], suggested = [], against = [], ignore = [] }) => {
    const own = phrases.filter((phrase, place) => place === 0 || !names.has(phrase));
    // "Warm" is too loose to vouch for a coat, but says what a shopper cares about.
    const loose = source === "library" ? suggested : [];
    return {
      phrases: [...own, ...(advice?.must ? allergiesTo(own, advice.language) : loose)],
      ignore: [...ignore, ...against],
    };
  });
}

/** A shopper who is "allergic to nuts" asks for "nut free". On a product's page those words would be a warning. */
function allergiesTo(claims: string[], language: Language): string[] {
  const avoided = claims.flatMap((claim) => FREE_OF.exec(claim)?.slice(1).find(Boolean) ?? []);
  return [...new Set(avoided)].flatMap((food) =>
    ALLERGIES[language].split(", ").map((form) => form.replace("…", food)),
  );
}
