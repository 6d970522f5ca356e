import { answerFinder, answersInText, separated } from "../../../walk/mentions.ts";
import { keySet, tokensOf } from "../../../walk/phrases.ts";
import { range } from "../../lib/numbers.ts";
import type { Shop } from "../../shop/shop.ts";
import type { Tag } from "../needs/tag.ts";
import { MIN_SHOPPERS, type Question } from "../question.ts";
import { PURPOSE_QUESTION } from "./kinds.ts";

const JOINING = keySet("and or und oder et ou y o e");
/** A need belongs among a question's answers if this share of its mentions stand beside one: "mango and lemon". */
const LEAST_LISTED = 0.15;
const MOST_REVIEWS = 5000;

/**
 * The library's questions, with the needs mined from reviews among their answers. A need joins the question whose
 * answers reviewers list it with, or else, if it is a use, the one about uses. What fits nowhere is left out.
 */
export function withNeeds(questions: Question[], needs: Tag[], { reviewTexts }: Shop): Question[] {
  const language = questions.at(0)?.advice?.language;
  const known = questions.flatMap((question) => question.answers.map((answer) => ({ question, answer })));
  const answersIn = answersInText(
    known.map(({ answer }) => answer),
    language,
  );
  const fresh = needs.filter(({ phrases }) => phrases.every((phrase) => answersIn(phrase).length === 0));
  if (fresh.length === 0) return questions;

  const find = answerFinder([...fresh, ...known.map(({ answer }) => answer)], language);
  const mentions = new Int32Array(fresh.length);
  const neighbours = fresh.map((): typeof known => []);
  const stride = Math.ceil(reviewTexts.length / MOST_REVIEWS);
  for (const { text } of reviewTexts.filter((_, review) => review % stride === 0)) {
    const found = find(text).filter(({ against, sense }) => !against && sense === "stated");
    let tokens: string[] | undefined;
    const joins = (at: number) => JOINING.has((tokens ??= tokensOf(separated(text)))[at].toLowerCase());
    for (const need of found.filter(({ answer }) => answer < fresh.length)) {
      mentions[need.answer]++;
      const listed = found.filter(
        ({ answer, from, to }) =>
          answer >= fresh.length && ((from === need.to + 1 && joins(need.to)) || (to + 1 === need.from && joins(to))),
      );
      neighbours[need.answer].push(...new Set(listed.map(({ answer }) => known[answer - fresh.length])));
    }
  }

  const homes = range(fresh.length).map((need) => {
    const [beside = []] = [...Map.groupBy(neighbours[need], ({ question }) => question).values()]
      .filter(([{ question }]) => question.kind === "tick-any" && !question.advice?.must)
      .toSorted((a, b) => b.length - a.length);
    const isListed = beside.length >= Math.max(MIN_SHOPPERS, LEAST_LISTED * mentions[need]) && new Set(beside).size > 1;
    return isListed ? beside[0].question.id : fresh[need].purpose && PURPOSE_QUESTION;
  });
  return questions.map((question) => {
    const joining = fresh.flatMap(({ id, label, phrases }, need) =>
      homes[need] === question.id ? { id, label, phrases } : [],
    );
    return joining.length > 0 ? { ...question, answers: [...question.answers, ...joining] } : question;
  });
}
