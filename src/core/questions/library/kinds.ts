import type { Language } from "../../shop/language.ts";
import type { Library } from "../../shop/library.ts";
import { type Answer, type Question, TEXT_COLUMN } from "../question.ts";

/** The file of the questions that cut across shops. */
export const GENERAL = "general";

/** A kind of shop, in one language. A question's `types` are the ids of those that it is asked of, if not all. */
export type Kind = {
  id: string;
  name: string;
  about: string[];
  types: Answer[];
  questions: { question: Question; types?: string[] }[];
};

type File = Library[string];

/** Each kind has its own questions, most important first, and then the general ones that it uses. */
export function kindsOf(library: Library, language: Language): Kind[] {
  const general = questionsIn(GENERAL, library[GENERAL], language);
  return Object.entries(library).map(([id, file]) => ({
    id,
    name: file.name?.[language] ?? id,
    about: phrasesIn(file.about?.[language]),
    types: answersIn(file.types, language).map((type) => ({
      ...type,
      // Shops everywhere name products in English.
      phrases: [...new Set([...(type.phrases ?? []), ...phrasesIn(file.types?.[type.id].en?.for)])],
    })),
    questions: [
      ...questionsIn(id, file, language),
      ...(file.uses ?? []).flatMap((used) => general.filter(({ question }) => question.id === idOf(GENERAL, used))),
    ],
  }));
}

function idOf(kind: string, question: string): string {
  return `library:${kind}:${question}`;
}

function questionsIn(kind: string, file: File | undefined, language: Language): Kind["questions"] {
  return Object.entries(file?.questions ?? {}).flatMap(([id, entry]) => {
    const text = entry.text[language];
    if (!text) return [];
    const { must, ordered, concerns, types } = entry;
    const question: Question = {
      id: idOf(kind, id),
      kind: entry.kind,
      text,
      source: "library",
      column: TEXT_COLUMN,
      type: entry.kind === "tick-any" ? "list" : "category",
      answers: answersIn(entry.answers, language),
      advice: { language, must, ordered, concerns, all: phrasesIn(entry.all?.[language]) },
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
          against: phrasesIn(entry.against),
          ignore: phrasesIn(entry.ignore),
        }
      : [],
  );
}

function phrasesIn(written = ""): string[] {
  return written.split(",").flatMap((phrase) => phrase.trim() || []);
}
