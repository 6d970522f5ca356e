import { type Coverage, coverageText } from "../../core/analysis/verdict/coverage.ts";
import type { Evaluation } from "../../core/analysis/verdict/evaluateFinder.ts";
import { figureTables } from "../../core/analysis/verdict/figureTables.ts";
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
  const { verdict, coverage, top } = evaluation;
  return [
    `${verdict.headline}. ${verdict.sentence}`,
    ...verdict.notes,
    ...(verdict.advice.length > 0 ? ["", "What would help:", ...verdict.advice.map((line) => `- ${line}`)] : []),
    ...tables(evaluation),
    "",
    coverageText(coverage, top),
    ...neverShown(coverage),
  ];
}

function tables({ measures, top }: Evaluation): string[] {
  const line = ([label, share, interval, mrr]: string[]) =>
    label.padEnd(52) + share.padStart(7) + interval.padStart(18) + mrr.padStart(7);
  return measures ? figureTables(measures, top).flatMap((rows) => ["", ...rows.map(line)]) : [];
}

function neverShown({ never }: Coverage): string[] {
  if (never.length === 0) return [];
  return [
    "Never recommended, most liked first:",
    ...never.slice(0, NAMED).map(({ name, likes }) => `- ${name} (${counted(likes, "like")})`),
    ...(never.length > NAMED ? [`- and ${never.length - NAMED} more, which --json lists`] : []),
  ];
}
