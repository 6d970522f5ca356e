import type { Bundle, Screen } from "../../../walk/bundle.ts";
import { ANSWER_NOTES, type NotesByAnswer, type Phrasing, type QuestionWords } from "../../../walk/words.ts";
import type { BundleSources } from "../toBundle.ts";
import { languagesOf } from "../../finder/languages.ts";
import { layoutCss } from "../look/layouts.ts";
import { type Line, type QuestionLines, finderTexts } from "./finderTexts.ts";
import { widgetTextsIn } from "./widgetTexts.ts";

type Reader<T> = (line: Line) => T | undefined;

/** Adds custom wording, its translations, the answers' pictures, and the look with the widget's own texts. */
export function withWords(bundle: Bundle, sources: BundleSources): Bundle {
  const allTexts = finderTexts({ ...sources, bundle });
  const { fit, curation } = sources;
  const [first, ...others] = languagesOf(sources);
  const pictures: string[] = [];
  const placeOf: Reader<number> = ({ picture }) => {
    if (picture && !pictures.includes(picture)) pictures.push(picture);
    return picture ? pictures.indexOf(picture) : undefined;
  };
  const extrasOf = (lines: QuestionLines): QuestionWords => ({
    pictures: recordOf(lines.answers, placeOf),
    translations: recordOf(
      others.map((language) => [language, language]),
      (language) => filled(phrasingOf(lines, ({ translations }) => translations[language]?.text)),
    ),
  });

  const questions = bundle.questions.map((question, index) => {
    const lines = allTexts.questions.get(index);
    if (!lines) return question;
    const labels = new Map(lines.answers);
    return {
      ...question,
      ...filled({
        text: lines.text.text,
        help: lines.help.own,
        ...notesOf(lines, ({ own }) => own),
        ...extrasOf(lines),
      }),
      answers: question.answers.map((answer, number) => ({
        ...answer,
        label: labels.get(number)?.text ?? answer.label,
      })),
    };
  });
  const steps = bundle.steps.map((step, index) => {
    const there = allTexts.screens.get(fit.steps[index].id);
    const worded = (screen: Screen): Screen => {
      const lines = there?.get(screen.question);
      const words = lines && filled({ ...phrasingOf(lines, ({ own }) => own), ...extrasOf(lines) });
      return words ? { ...screen, words } : screen;
    };
    return there
      ? { ...step, screen: step.screen && worded(step.screen), fallbacks: step.fallbacks.map(worded) }
      : step;
  });

  const named = allTexts.widget.flatMap((line): [string, Line][] =>
    line.spot.part === "widget" ? [[line.spot.name, line]] : [],
  );
  // A gap is filled here, so the widget looks in one language only. It has the English already.
  const texts = recordOf(
    [first, ...others].map((language) => [language, language]),
    (language) =>
      recordOf(named, ({ spot, text, translations }) => {
        const said = (language !== first && translations[language]?.text) || text;
        return spot.part === "widget" && said === widgetTextsIn("en")?.[spot.name] ? undefined : said;
      }),
  );
  const look = filled({ ...curation.look, ownCss: undefined, css: layoutCss(curation.look), texts });
  return {
    ...bundle,
    questions,
    steps,
    ...filled({
      languages: curation.languages ?? (fit.language && [fit.language]),
      pictures: pictures.length > 0 ? pictures : undefined,
      look,
    }),
  };
}

function phrasingOf(lines: QuestionLines, read: Reader<string>): Phrasing {
  return {
    text: read(lines.text),
    help: read(lines.help),
    labels: recordOf(lines.answers, read),
    ...notesOf(lines, read),
  };
}

function notesOf({ answers }: QuestionLines, read: Reader<string>): NotesByAnswer {
  return Object.fromEntries(
    ANSWER_NOTES.map((note, at) => [note, recordOf(answers, ({ notes }) => notes && read(notes[at]))]),
  );
}

function recordOf<From, To>(
  entries: [string | number, From][],
  read: (value: From) => To | undefined,
): Record<string, To> | undefined {
  const kept = entries.flatMap(([key, value]): [string | number, To][] => {
    const result = read(value);
    return result === undefined ? [] : [[key, result]];
  });
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** What holds nothing is left out of the bundle. */
function filled<T extends object>(fields: T): T | undefined {
  return Object.values(fields).some((value) => value !== undefined) ? fields : undefined;
}
