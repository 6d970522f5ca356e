import { byText, capitalised, searchKey } from "../../lib/text.ts";
import type { Level } from "../../shop/attribute.ts";
import type { Language } from "../../shop/language.ts";
import { type Answer, answerIdOf } from "../question.ts";
import { sum } from "../../lib/numbers.ts";

/** An answer, and how many products or offers give it. */
export type Counted = Answer & { count: number };

const SLUG = /^[\p{Ll}\d]+(-[\p{Ll}\d]+)+$/u;
const SMALL_WORDS = /^(and|or|of|for|the|with|in|on|to|und|oder|für|mit)$/;

/** A value as a shopper should read it: no slug, no number that a platform added to tell copies apart, no shouting. */
export function tidyLabel(value: string, language: Language): string {
  const spaced = SLUG.test(value)
    ? value.replace(/(?<=\p{L}{3})-\d$/u, "").replaceAll(/(?<=\p{L}{2})-|-(?=\p{L}{2})/gu, " ")
    : value.replaceAll("_", " ");
  if (/\p{Ll}/u.test(spaced) || !/\p{Lu}{5}|\p{Lu}{4} |\p{Lu}{3} \p{Lu}{3}|^(?=.*[AEIOU])\p{Lu}{3}S$/u.test(spaced))
    return capitalised(spaced);
  // A short word with no vowel, or with a digit, is an abbreviation.
  const quiet = spaced.replaceAll(/[\p{L}\d]+/gu, (word) =>
    /\d|^([^AEIOUY]{2,4}|LED|USB|UV)$/.test(word) ? word : word.toLowerCase(),
  );
  return language === "de" ? titled(quiet) : capitalised(quiet);
}

/** English labels on one screen get the same capitals: title case, if most of them have it. */
export function inOneCase<Labelled extends Answer>(answers: Labelled[], language: Language): Labelled[] {
  const long = answers.filter(({ label }) => / \p{L}{4}/u.test(label));
  const isTitled = language === "en" && long.filter(({ label }) => titled(label) === label).length >= long.length / 2;
  const plain = (label: string) => label.replaceAll(/(?<=[ -])\p{Lu}(?=\p{Ll}+\b)/gu, (letter) => letter.toLowerCase());
  return language === "en"
    ? answers.map((answer) => ({ ...answer, label: (isTitled ? titled : plain)(answer.label) }))
    : answers;
}

function titled(label: string): string {
  return capitalised(
    label.replaceAll(/(?<= )\p{Ll}+/gu, (word) => (SMALL_WORDS.test(word) ? word : capitalised(word))),
  );
}

/** One answer for the values that share a key, commonest first. `labelOf` gets them commonest first too. */
export function mergedLevels(
  levels: Level[],
  keyFor: (value: string) => string,
  labelOf: (values: string[]) => string,
): Counted[] {
  return [...Map.groupBy(levels, ({ label }) => keyFor(label)).values()]
    .map((alike): Counted => {
      const parts = alike.map(({ label }) => ({ id: answerIdOf(label), label })).toSorted((a, b) => byText(a.id, b.id));
      return {
        id: parts[0].id,
        label: labelOf(alike.map(({ label }) => label)),
        ...(parts.length > 1 && { parts }),
        count: sum(alike.map(({ count }) => count)),
      };
    })
    .toSorted((a, b) => b.count - a.count);
}

/** One answer that stands for several. The merchandiser can split it. */
export function groupAnswer(id: string, label: string, members: Counted[]): Counted {
  const parts = uncounted(members).flatMap((member) => member.parts ?? member);
  return { id, label, parts, count: sum(members.map(({ count }) => count)) };
}

export function uncounted(answers: Counted[]): Answer[] {
  return answers.map(({ id, label, parts }) => (parts ? { id, label, parts } : { id, label }));
}

/** Slugs lose their accents. This gives a word the spelling that it has among these `words`. */
export function accentRestorer(words: Set<string>): (label: string) => string {
  const accented = new Map([...words].flatMap((word) => (searchKey(word) === word ? [] : [[searchKey(word), word]])));
  return (label) => label.replaceAll(/\p{Ll}{4,}/gu, (word) => accented.get(word) ?? word);
}
