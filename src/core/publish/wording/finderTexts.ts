import type { Screen } from "../../../walk/bundle.ts";
import { TEXTS } from "../../../walk/texts.ts";
import { ANSWER_NOTES } from "../../../walk/words.ts";
import type { BundledFinder } from "../toBundle.ts";
import { byText } from "../../lib/text.ts";
import { languagesOf } from "../../finder/languages.ts";
import { addressOf } from "../../finder/pictures.ts";
import { type TextLocation, locationKey } from "../../finder/textLocation.ts";
import { asksSpecification } from "../../questions/filters/filterQuestion.ts";
import { GROUP } from "../../questions/filters/typeGroups.ts";
import { knownLanguage, type Language } from "../../shop/language.ts";
import { widgetTextsIn } from "./widgetTexts.ts";
import { lineKey, type Translated, translator } from "./translations.ts";
import { writtenIn } from "../../finder/wording.ts";
import { type Answer, OTHER, type Question } from "../../questions/question.ts";

/** One thing that a shopper reads. */
export type Line = {
  spot: TextLocation;
  /** In the first language. Help that nobody has written is empty. */
  text: string;
  /** The custom wording at this very location, and what it says without that. */
  own?: string;
  original: string;
  /** Still the generated text, and not yet accepted. */
  unworded: boolean;
  /** The address of the picture given at this very location. */
  picture?: string;
  /** For an answer: its notes, written or not. */
  notes?: Line[];
  /** A step where it is read. */
  step?: string;
  translations: Partial<Record<string, Translated>>;
};

/** A question's text, its help, and its answers by their numbers. */
export type QuestionLines = { text: Line; help: Line; answers: [number, Line][] };

/** Lays custom wording over the learned texts. The table, the checklist, the translator's file and the bundle all read this. */
export function finderTexts({ fit, curation, storefront, bundle }: BundledFinder) {
  const written = writtenIn(curation);
  const own = new Map(written.map(({ spot, text }) => [locationKey(spot), text]));
  const pictures = new Map(curation.pictures?.map(({ spot, picture }) => [locationKey(spot), picture]));
  const accepted = new Set(curation.accepted);
  const [first, ...others] = languagesOf({ curation, fit });
  /** Whether Asktree has worded a question, or one of its answers, in another language than the finder's first. */
  const isForeign = (question: Question, answer?: Answer) =>
    isMachineWorded(question, answer) && knownLanguage(first) !== wordedIn(question, fit.language);

  const lineAt = (spot: TextLocation, original: string, doubtful: boolean, step?: string): Line => {
    const [custom, picture] = [own.get(locationKey(spot)), pictures.get(locationKey(spot))];
    return {
      spot,
      text: custom ?? original,
      own: custom,
      original,
      unworded: doubtful && !custom && !accepted.has(original),
      picture: picture && addressOf(picture, storefront.products),
      step,
      translations: {},
    };
  };

  const uses = [
    ...fit.steps.flatMap(({ id, screen }) => (screen ? [{ step: id, screen }] : [])),
    ...fit.steps.flatMap(({ id, fallbacks }) => fallbacks.map((screen) => ({ step: id, screen }))),
  ];
  const questions = new Map<number, QuestionLines>();
  for (const [index, screens] of Map.groupBy(uses, ({ screen }) => screen.question)) {
    const asked = fit.questions[index];
    const question = asked.id;
    const answers = asked.answers.flatMap((answer, number): [number, Line][] => {
      const use = screens.find(({ screen }) => screen.answers.includes(number));
      // The bundle has blanked an answer that nothing on sale fits.
      if (!use || !bundle.questions[index].answers[number].label) return [];
      const spot: TextLocation = { question, part: "answer", answer: answer.id };
      const notes = ANSWER_NOTES.map((part) => lineAt({ question, part, answer: answer.id }, "", false, use.step));
      return [[number, { ...lineAt(spot, answer.label, isForeign(asked, answer), use.step), notes }]];
    });
    const [{ step }] = screens;
    const doubtful = isGuess(asked) || isForeign(asked);
    questions.set(index, {
      text: lineAt({ question, part: "text" }, asked.text, doubtful, step),
      help: lineAt({ question, part: "help" }, "", false, step),
      answers,
    });
  }

  /** A screen's lines for its step alone, whose originals are the words used everywhere else. */
  const linesAt = (step: string, screen: Screen): QuestionLines | undefined => {
    const shared = questions.get(screen.question);
    const here = ({ spot, text }: Line) => lineAt(isPerStep(spot) ? { ...spot, step } : spot, text, false, step);
    return (
      shared && {
        text: here(shared.text),
        help: here(shared.help),
        answers: shared.answers.flatMap(([number, line]): [number, Line][] =>
          screen.answers.includes(number) ? [[number, here(line)]] : [],
        ),
      }
    );
  };
  const wordedSteps = new Set(
    [...written, ...(curation.pictures ?? [])].map(({ spot }) => spot.part !== "widget" && spot.step),
  );
  const screens = new Map<string, Map<number, QuestionLines>>();
  for (const { step, screen } of uses) {
    const lines = wordedSteps.has(step) && linesAt(step, screen);
    if (lines) screens.set(step, (screens.get(step) ?? new Map()).set(screen.question, lines));
  }

  // A question counts as worded once every step that asks it has words of its own.
  for (const [index, { text }] of questions) {
    const left = uses.find(({ step, screen }) => screen.question === index && !screens.get(step)?.get(index)?.text.own);
    text.unworded &&= Boolean(left);
    text.step = left?.step ?? text.step;
  }

  const builtIn = widgetTextsIn(first);
  const widget = Object.entries(builtIn ?? TEXTS).map(([name, text]) =>
    lineAt({ part: "widget", name }, text, !builtIn && text !== ""),
  );
  const all = [
    ...[...questions.values()]
      .flatMap(flattened)
      .flatMap((line) => [line, ...(line.notes?.filter(({ text }) => text) ?? [])]),
    ...[...screens.values()]
      .flatMap((there) => [...there.values()].flatMap(flattened))
      .filter((line) => line.own ?? line.picture),
    ...widget,
  ];
  const translate = translator(curation, all);
  for (const line of all.filter(isTranslatable)) line.translations = translate(line);
  // Asktree's translation is of its own words, so only as English, which most can read, does it stand for the merchandiser's.
  for (const language of others)
    for (const { spot, own: reworded, translations } of widget) {
      const text =
        spot.part === "widget" &&
        (!reworded || !builtIn || knownLanguage(language) === "en") &&
        widgetTextsIn(language)?.[spot.name];
      if (text) translations[language] ??= { text };
    }

  return { questions, screens, widget, linesAt, lines: inReadingOrder(all) };
}

export function flattened({ text, help, answers }: QuestionLines): Line[] {
  return [text, help, ...answers.map(([, line]) => line)];
}

function isPerStep(spot: TextLocation): spot is Extract<TextLocation, { part: "text" | "help" | "answer" }> {
  return ["text", "help", "answer"].includes(spot.part);
}

/** A step's line is translated apart only where it is worded apart. */
export function isTranslatable({ spot, text, own }: Line): boolean {
  return Boolean(spot.part !== "widget" && spot.step !== undefined ? own : text);
}

/** Each line once, and each question's together: first for everywhere, then step by step. */
function inReadingOrder(lines: Line[]): Line[] {
  const distinct = [...Map.groupBy(lines, lineKey).values()].map(
    (alike) => alike.find(({ unworded }) => unworded) ?? alike[0],
  );
  const order = ({ spot }: Line) =>
    spot.part === "widget" ? "" : `${spot.step ?? ""} ${"answer" in spot ? 2 : Number(spot.part === "help")}`;
  return [...Map.groupBy(distinct, ({ spot }) => spot.part !== "widget" && spot.question).values()].flatMap(
    (together) => together.toSorted((a, b) => byText(order(a), order(b))),
  );
}

/** Whether a question's text was put together from a column's name, which only the merchandiser can judge. */
function isGuess(question: Question): boolean {
  const { source, column, filter, whether, answers } = question;
  if (whether) return true;
  if (source === "own" || source === "reviews" || source === "library" || column.endsWith("?")) return false;
  return !filter || (filter.role === "other" && !asksSpecification(question)) || answers.some(({ sizes }) => sizes);
}

/** What is made from a column's name or from reviews is English in any finder. */
function wordedIn(question: Question, language: Language = "en"): Language {
  return question.advice?.language ?? (question.filter && !isGuess(question) ? language : "en");
}

/** Whether a question, or one of its answers, is in Asktree's words and not in those of the shop's data. */
function isMachineWorded({ source, column, whether, scale, filter }: Question, answer?: Answer): boolean {
  if (source === "own") return false;
  if (whether || source === "library") return true;
  if (!answer) return !column.endsWith("?");
  if (scale) return Boolean(scale.ceiling) || /\b(under|to|or|before)\b/i.test(answer.label);
  return answer.id === OTHER || answer.id.startsWith(GROUP) || filter?.role === "colour";
}
