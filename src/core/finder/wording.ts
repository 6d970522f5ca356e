import type { z } from "zod";
import { ANSWER_NOTES } from "../../walk/words.ts";
import type { customWordingSchema, translationSchema, wordingSchema, writtenSchema } from "./schemas.ts";

type Wording = z.infer<typeof wordingSchema>;

export type CustomWording = z.infer<typeof customWordingSchema>;

export type Written = z.infer<typeof writtenSchema>;
export type Translation = z.infer<typeof translationSchema>;

export const MAX_WORDING = 300;

/** Empty text returns a spot to its original words. */
export function reworded({ wording, widgetTexts }: CustomWording, ...edits: Written[]): CustomWording {
  return edits.reduce<CustomWording>(withWritten, { wording, widgetTexts });
}

function withWritten({ wording, widgetTexts }: CustomWording, { spot, text }: Written): CustomWording {
  if (spot.part === "widget") return { wording, widgetTexts: withText(widgetTexts, spot.name, text) };
  const edited = (words?: Wording): Wording => {
    const earlier = { answers: {}, ...words };
    if (!("answer" in spot)) return { ...earlier, [spot.part]: text || undefined };
    const list = spot.part === "answer" ? "answers" : spot.part;
    return { ...earlier, [list]: withText(earlier[list], spot.answer, text) };
  };
  const { question, step } = spot;
  const words = wording[question];
  const changed =
    step === undefined
      ? edited(words)
      : { answers: {}, ...words, steps: { ...words?.steps, [step]: edited(words?.steps?.[step]) } };
  return { wording: { ...wording, [question]: changed }, widgetTexts };
}

function withText(texts: Record<string, string> | undefined, key: string, text: string): Record<string, string> {
  return Object.fromEntries(Object.entries({ ...texts, [key]: text }).filter(([, kept]) => kept));
}

/** All custom text in the first language. */
export function writtenIn({ wording, widgetTexts = {} }: CustomWording): Written[] {
  const of = (
    question: string,
    step?: string,
    { text = "", help = "", answers }: Wording = { answers: {} },
  ): Written[] => [
    { spot: { question, step, part: "text" }, text },
    { spot: { question, step, part: "help" }, text: help },
    ...Object.entries(answers).map(([answer, label]): Written => ({
      spot: { question, step, part: "answer", answer },
      text: label,
    })),
  ];
  return [
    ...Object.entries(wording).flatMap(([question, words]) => [
      ...of(question, undefined, words),
      ...ANSWER_NOTES.flatMap((part) =>
        Object.entries(words?.[part] ?? {}).map(([answer, text]): Written => ({
          spot: { question, part, answer },
          text,
        })),
      ),
      ...Object.entries(words?.steps ?? {}).flatMap(([step, there]) => of(question, step, there)),
    ]),
    ...Object.entries(widgetTexts).map(([name, text]): Written => ({ spot: { part: "widget", name }, text })),
  ].filter(({ text }) => text);
}

/** The ids of the steps, and of the answers by question, that have custom words or pictures. Retraining keeps these in place. */
export function wordedParts(words: CustomWording): { steps: string[]; answers: [string, string][] } {
  const spots = [...writtenIn(words), ...(words.pictures ?? []), ...(words.translations ?? [])].map(({ spot }) => spot);
  const answers = spots.flatMap((spot): [string, string][] => ("answer" in spot ? [[spot.question, spot.answer]] : []));
  return {
    steps: [...new Set(spots.flatMap((spot) => (spot.part === "widget" ? [] : (spot.step ?? []))))],
    answers: [...new Map(answers.map((pair) => [JSON.stringify(pair), pair])).values()],
  };
}
