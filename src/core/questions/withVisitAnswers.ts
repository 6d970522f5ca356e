import type { Shop } from "../shop/shop.ts";
import { range } from "../lib/numbers.ts";
import type { Candidate } from "./question.ts";
import { type TurnAnswers, readTurn } from "./readTurn.ts";
import type { VisitTurn } from "../shop/visit.ts";
import { readWishes } from "./readWishes.ts";

/** Adds what shoppers answered in the widget to what the files say of them. The latest answer holds, box by box. */
export function withVisitAnswers(candidate: Candidate, { visits = [] }: Shop): Candidate {
  if (visits.length === 0) return candidate;
  const { question } = candidate;
  const [read, codes] = [[...candidate.read], candidate.codes.slice()];
  const unseen = read.map((): number[] => []);
  const readings = new Map<VisitTurn, TurnAnswers | undefined>();
  const codeOf = new Map<string, number>();

  function updated(code: number, { chosen, unticked }: TurnAnswers): number {
    const untouched = (box: number) => question.kind === "tick-any" && !chosen.includes(box) && !unticked.includes(box);
    const given = [...(read[code] ?? []).filter(untouched), ...chosen].toSorted((a, b) => a - b);
    const unknown = (read[code] ? unseen[code] : range(question.answers.length)).filter(untouched);
    const key = `${given.join()} ${unknown.join()}`;
    const found = codeOf.get(key);
    if (found !== undefined) return found;
    codeOf.set(key, read.length);
    unseen.push(unknown);
    return read.push(given) - 1;
  }

  for (const { shopper, turns, wishes } of visits) {
    const wished = wishes && readWishes(wishes, question);
    if (wished) codes[shopper] = updated(codes[shopper], wished);
    for (const turn of turns) {
      if (!readings.has(turn)) readings.set(turn, readTurn(turn, question));
      const reading = readings.get(turn);
      if (reading && reading.chosen.length + reading.unticked.length > 0)
        codes[shopper] = updated(codes[shopper], reading);
    }
  }
  return codeOf.size > 0 ? { ...candidate, read, codes, unseen } : candidate;
}
