import { NO_UNIT } from "../../../walk/amount.ts";
import { tokensOf, wordKey } from "../../../walk/phrases.ts";
import { wordsOn } from "../../../walk/words.ts";
import { counted, keyOf, listed } from "../../lib/text.ts";
import { countOf, MATCH } from "../../publish/matchCodes.ts";
import { type ListedAnswer, type ListedQuestion, questionListOf } from "../../publish/questionList.ts";
import type { BundledFinder } from "../../publish/toBundle.ts";
import { asksBudget } from "../../questions/question.ts";
import { type Finding, type FindingEntry, finding, titled } from "./finding.ts";
import { entriesByQuestion, type Occurrence } from "./grouped.ts";

/** A must-have hides what is unknown, so beyond this share it hides much that may suit it. */
const MOST_UNKNOWN = 0.5;

/** What would puzzle a shopper, or waste a click. */
export function shopperProblems(finder: BundledFinder): Finding[] {
  const { questions } = questionListOf(finder);
  const { currency, offers } = finder.bundle;
  const isBare =
    currency.before === NO_UNIT.before && currency.after === NO_UNIT.after && offers.some(({ price }) => price);
  return [
    ...finding(
      "warning",
      titled("question has answers that look alike", "questions have answers that look alike"),
      "A shopper cannot tell which to choose. Merge them, or reword one.",
      questions.flatMap(lookAlikes),
    ),
    ...finding(
      "warning",
      titled("question is asked twice", "questions are asked twice"),
      "Delete one of the two, or reword it.",
      entriesByQuestion(
        finder,
        repeats(finder),
        "question",
        (question, [earlier]) => `${question} repeats “${earlier}”`,
      ),
    ),
    ...finding(
      "warning",
      () => "Prices have no currency",
      "Shoppers would see bare numbers.",
      isBare ? [{ text: "Choose your currency under Data.", route: ["data"] }] : [],
    ),
    ...finding(
      "warning",
      titled("question has answers that change nothing", "questions have answers that change nothing"),
      "No product is known to suit them. Confirm some, add words or a condition, or switch the answer off.",
      questions.flatMap((question) => idleAnswers(finder, question)),
    ),
    ...finding(
      "warning",
      titled("must-have is unknown for most products", "must-haves are unknown for most products"),
      "What is not known to suit a must-have is hidden. Confirm or reject those products in the grid.",
      questions.flatMap(unknownMustHaves),
    ),
  ];
}

function quoted(answers: ListedAnswer[]): string {
  return listed(answers.map(({ line }) => `“${line.text}”`));
}

/** Capitals, plurals, spaces and hyphens make no difference, but "A+" is not "A". */
function likeness(label: string): string {
  const words = tokensOf(
    keyOf(label)
      .replaceAll("&", " and ")
      .replaceAll(/(?<=\p{L})-(?=\p{L})/gu, " "),
  );
  return /[^\p{L}\s&'’-]|-$/u.test(label) ? keyOf(label).replaceAll(" ", "") : words.map(wordKey).join("") || label;
}

function lookAlikes({ id, text, uses, answers }: ListedQuestion): FindingEntry[] {
  const alike = uses
    .map((use) => answers.filter((answer) => use.answers.includes(answer.id)))
    .flatMap((offered) => [...Map.groupBy(offered, ({ line }) => likeness(line.text)).values()])
    .find(({ length }) => length > 1);
  return alike ? [{ text: `“${text.text}” offers ${quoted(alike)}.`, route: ["questions", id] }] : [];
}

/** Further boxes of one question are no repeat, and nor is a second level of types. */
function repeats({ bundle, fit }: BundledFinder): Occurrence[] {
  const visit = (step: number, above: { id: string; text: string; subject: string }[]): Occurrence[] => {
    const { screen, next } = bundle.steps[step];
    if (!screen) return [];
    const question = fit.questions[screen.question];
    const { text } = wordsOn(bundle, screen, []);
    const own = { id: question.id, text, subject: asksBudget(question) && !question.whether ? "" : keyOf(text) };
    const earlier = above.find(({ id, subject }) => id !== own.id && subject === own.subject);
    return [
      ...(earlier ? [{ step, screen, label: earlier.text }] : []),
      ...[...new Set(next)].flatMap((child) => visit(child, [...above, own])),
    ];
  };
  return visit(0, []);
}

function idleAnswers({ fit, curation }: BundledFinder, question: ListedQuestion): FindingEntry[] {
  const { id, text, kind, must, branches, answers } = question;
  const learned = fit.questions.find((each) => each.id === id)?.answers ?? [];
  const isRuled = (answer: string) =>
    curation.rules.some(
      ({ place }) => place !== "finder" && "answer" in place && place.question === id && place.answer === answer,
    );
  const isOften = (answer: string) => !must && learned.some((each) => each.id === answer && each.oftenChosen?.length);
  const moves = (code: string) =>
    code === MATCH.yes || code === MATCH.confirmed || (!must && code !== MATCH.unknown && code !== MATCH.unasked);
  const idle = answers.filter(
    (answer) => answer.matches && countOf(answer.matches, moves) === 0 && !isRuled(answer.id) && !isOften(answer.id),
  );
  // One answer may rightly mean "none of these".
  if (branches || idle.length <= Number(kind === "pick-one" && !must)) return [];
  return [{ text: `“${text.text}”: ${quoted(idle)}.`, route: ["questions", id, idle[0].id] }];
}

function unknownMustHaves({ id, must, answers }: ListedQuestion): FindingEntry[] {
  return (must ? answers : []).flatMap(({ line, matches = "" }) => {
    const unknown = countOf(matches, (code) => code === MATCH.unknown || code === MATCH.likely);
    const all = countOf(matches, (code) => code !== MATCH.unasked);
    const text = `“${line.text}” is unknown for ${unknown.toLocaleString("en")} of ${counted(all, "product")}.`;
    return unknown > MOST_UNKNOWN * all ? { text, route: ["grid", id, "unsure"] } : [];
  });
}
