import { mergedCell } from "../shop/attribute.ts";
import { range } from "../lib/numbers.ts";
import { answerIdOf, OTHER, type Question } from "./question.ts";
import { spansOf } from "./spans.ts";
import type { AskedAnswer, VisitTurn } from "../shop/visit.ts";
import { baseQuestion, decodeYesNo } from "./yesNo.ts";

/** What a reply says of today's answers, by index. For boxes, those in neither list are not known. */
export type TurnAnswers = { chosen: number[]; unticked: number[] };

const YES = answerIdOf("Yes");

/**
 * Reads a reply that was given to a question as it was then, for the question as it is now. Answers may since have been
 * merged, split or given other edges; a reply that could now mean two things says nothing.
 */
export function readTurn(turn: VisitTurn, now: Question): TurnAnswers | undefined {
  const then = baseQuestion(turn.question);
  if (!turn.chosen || then.id !== now.id || then.kind !== now.kind) return undefined;
  const valuesOf = ({ id, label, parts }: AskedAnswer): string[] => {
    if (parts) return parts.flatMap(valuesOf);
    if (id.startsWith("is:")) return [answerIdOf(mergedCell(id.slice(3), now))];
    // A topic keeps its id while its lesser tags come and go.
    return [id.startsWith("topic:") ? `${id} ${label}` : id];
  };
  const { chosen: yes, declined: no } = sidesOf(turn, turn.chosen);
  const today = now.answers.map(valuesOf);
  const places = range(today.length);

  if (now.kind === "tick-any") {
    const denied = new Set(no.flatMap(valuesOf));
    const ticked = yes.map(valuesOf);
    const chosen = places.filter((box) => ticked.some((values) => values.every((value) => today[box].includes(value))));
    return {
      chosen,
      unticked: places.filter((box) => !chosen.includes(box) && today[box].every((value) => denied.has(value))),
    };
  }

  const offered = new Set(then.answers.flatMap(valuesOf));
  const holding = (value: string) => places.filter((place) => today[place].some((other) => overlap(value, other)));
  function meanings(value: string): number[] {
    // "Something else" may have meant an answer that was not on offer then.
    if (value === OTHER) return today.flat().every((other) => offered.has(other)) ? holding(OTHER) : [];
    const found = holding(value);
    return found.length > 0 ? found : holding(OTHER);
  }
  const possible = yes.flatMap(valuesOf).map(meanings);
  const chosen = [...new Set(possible.flat())];
  return chosen.length === 1 && possible.every(({ length }) => length > 0) ? { chosen, unticked: [] } : undefined;
}

/** The answers that the shopper chose and those passed over. */
function sidesOf({ question, shown }: VisitTurn, ids: string[]): { chosen: AskedAnswer[]; declined: AskedAnswer[] } {
  if (question.whether) return decodeYesNo(question.whether, ids.includes(YES));
  const seen = question.answers.filter(({ id }) => shown.includes(id));
  return { chosen: seen.filter(({ id }) => ids.includes(id)), declined: seen.filter(({ id }) => !ids.includes(id)) };
}

function overlap(a: string, b: string): boolean {
  const [first, second] = spansOf([a, b]);
  return first && second ? first.from < second.below && second.from < first.below : a === b;
}
