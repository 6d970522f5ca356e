import { type Coverage, coverageText, missedIn } from "../../core/analysis/verdict/coverage.ts";
import type { Evaluation } from "../../core/analysis/verdict/evaluateFinder.ts";
import { figureTables } from "../../core/analysis/verdict/figureTables.ts";
import { seldomAnsweredText } from "../../core/analysis/verdict/verdict.ts";
import { counted } from "../../core/lib/text.ts";
import { evaluate } from "../usecases/evaluate.ts";
import type { FinderRequest } from "../usecases/finder.ts";
import { print, warnIfStale, withProgress } from "./terminal.ts";

const NAMED = 10;

export async function runEvaluate({ json, ...request }: FinderRequest & { json?: boolean }): Promise<void> {
  const evaluation = await withProgress((progress) => evaluate(request, progress));
  warnIfStale(evaluation);
  if (json) console.log(JSON.stringify(evaluation));
  else print(report(evaluation));
}

function report(evaluation: Evaluation): string[] {
  const { verdict, coverage } = evaluation;
  return [
    `${verdict.headline}. ${verdict.sentence}`,
    ...verdict.notes,
    ...list("What is known:", verdict.known),
    ...(verdict.proof ? ["", `The shortest way to proof: ${verdict.proof}`] : []),
    ...list("What would help:", verdict.advice),
    ...tables(evaluation),
    "",
    coverageText(coverage),
    ...neverShown(coverage),
  ];
}

function list(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? ["", heading, ...lines.map((line) => `- ${line}`)] : [];
}

function tables({ measures, top, method, verdict }: Evaluation): string[] {
  const line = ([label, share, interval, mrr]: string[]) =>
    label.padEnd(52) + share.padStart(7) + interval.padStart(18) + mrr.padStart(7);
  if (!measures || verdict.outcome === "no-answers") return [];
  const [byQuestions, byMethod] = figureTables(measures, top, method).map((rows) => rows.map(line));
  return ["", ...byQuestions, ...[seldomAnsweredText(measures) ?? []].flat(), "", ...byMethod];
}

function neverShown(coverage: Coverage): string[] {
  const { label, missed } = missedIn(coverage);
  if (missed.length === 0) return [];
  return [
    `${label}, most liked first:`,
    ...missed.slice(0, NAMED).map(({ name, likes }) => `- ${name} (${counted(likes, "like")})`),
    ...(missed.length > NAMED ? [`- and ${missed.length - NAMED} more, which --json lists`] : []),
  ];
}
