import { wordKey } from "../../../walk/phrases.ts";
import { memoised, weaklyMemoised } from "../../lib/memo.ts";
import { endsWithNoun, type Language } from "../../shop/language.ts";
import type { Library } from "../../shop/library.ts";
import { type Answer, type Question, TEXT_COLUMN } from "../question.ts";

/** Heads of phrases that say nothing by themselves. */
const NO_NOUN =
  /^(sets?|kits?|packs?|more|mehr|plus|más|mais|juego|jogo|one|off|out|free|care|gear|sys?t[eè]m[ea]s?|systems?|controls?|fabrics?)$/;

/** The file of the questions that cut across shops. */
export const GENERAL = "general";

/** The question that takes the uses which reviews name. */
export const PURPOSE_QUESTION = idOf(GENERAL, "purpose");

/** A kind of shop, in one language. A question's `types` are the ids of those that it is asked of, if not all. */
export type Kind = {
  id: string;
  name: string;
  about: string[];
  /** Its finder opens on advice, and does not ask the type. */
  needsFirst?: boolean;
  /** `nouns` has the head noun of each of a type's phrases and of its label. */
  types: (Answer & { nouns: string[] })[];
  questions: { question: Question; types?: string[] }[];
};

type File = Library[string];

/** Each kind has its own questions, most important first, and then the general ones that it uses. */
export function kindsOf(library: Library, language: Language): Kind[] {
  return kindsIn(library)(language);
}

const kindsIn = weaklyMemoised((library: Library) => memoised((language: Language) => readKinds(library, language)));

function readKinds(library: Library, language: Language): Kind[] {
  const general = questionsIn(GENERAL, library[GENERAL], language);
  return Object.entries(library).map(([id, file]) => ({
    id,
    name: file.name?.[language] ?? id,
    needsFirst: file.needsFirst,
    about: phrasesIn(file.about?.[language]),
    types: answersIn(file.types, language).map((type) => ({
      ...type,
      // Shops everywhere name products in English.
      phrases: [...new Set([...(type.phrases ?? []), ...phrasesIn(file.types?.[type.id].en?.for)])],
      nouns: nounsOf(file.types?.[type.id] ?? {}, language),
    })),
    questions: [
      ...questionsIn(id, file, language),
      ...(file.uses ?? []).flatMap((used) => general.filter(({ question }) => question.id === idOf(GENERAL, used))),
    ],
  }));
}

function nounsOf(entry: NonNullable<File["types"]>[string], language: Language): string[] {
  const own = headNouns(entry[language], language);
  return [...own, ...headNouns(entry.en, "en").filter((noun) => !own.includes(noun))];
}

function headNouns(entry: { label: string; for: string } | undefined, language: Language): string[] {
  const parts = entry?.label.toLowerCase().split(/, | (?:&|and|und|et|y|e) /) ?? [];
  // A word that can stand alone in the label counts twice.
  const names = [...parts, ...parts.filter((part) => !part.includes(" ")), ...phrasesIn(entry?.for)];
  return names
    .map(
      (name) =>
        name
          .trim()
          .split(" ")
          .at(endsWithNoun(language) ? -1 : 0) ?? "",
    )
    .filter((noun) => /^\p{L}{3,}$/u.test(noun) && !NO_NOUN.test(noun))
    .map(wordKey);
}

export function isGeneral({ id }: Question): boolean {
  return id.startsWith(idOf(GENERAL, ""));
}

function idOf(kind: string, question: string): string {
  return `library:${kind}:${question}`;
}

function questionsIn(kind: string, file: File | undefined, language: Language): Kind["questions"] {
  return Object.entries(file?.questions ?? {}).flatMap(([id, entry]) => {
    const text = entry.text[language];
    if (!text) return [];
    const { must, ordered, concerns, types, broad, strict } = entry;
    const question: Question = {
      id: idOf(kind, id),
      kind: entry.kind,
      text,
      source: "library",
      column: TEXT_COLUMN,
      type: entry.kind === "tick-any" ? "list" : "category",
      answers: answersIn(entry.answers, language),
      advice: { language, must, ordered, concerns, broad, strict, all: phrasesIn(entry.all?.[language]) },
    };
    return { question, types };
  });
}

function answersIn(entries: File["types"] = {}, language: Language): Answer[] {
  return Object.entries(entries).flatMap(([id, { [language]: entry }]) =>
    entry
      ? {
          id,
          label: entry.label,
          phrases: phrasesIn(entry.for),
          ...(entry.likely && { suggested: phrasesIn(entry.likely) }),
          against: phrasesIn(entry.against),
          ignore: phrasesIn(entry.ignore),
        }
      : [],
  );
}

export function phrasesIn(written = ""): string[] {
  return written.split(",").flatMap((phrase) => phrase.trim() || []);
}
