import { counted } from "../../core/lib/text.ts";
import {
  earningsNotes,
  earningsRows,
  FUNNEL,
  NO_PROOF,
  orderSteps,
  periodText,
  shareOf,
  sideText,
  verdictOf,
} from "../../core/analysis/results/resultWords.ts";
import type { FinderRequest } from "../usecases/finder.ts";
import { type Results, resultsOf, tallyVisits } from "../usecases/results.ts";
import { print } from "./terminal.ts";

const STEPS = 10;

export function runResults({ json, ...request }: FinderRequest & { json?: boolean }): void {
  const results = resultsOf(request, tallyVisits(request));
  if (json) console.log(JSON.stringify(results));
  else print(report(results));
}

function report(results: Results): string[] {
  const parts = [earned(results), ...tested(results), travelled(results)].filter(({ length }) => length > 0);
  if (parts.length > 0) return parts.flatMap((lines) => ["", ...lines]).slice(1);
  return [
    "This finder has no visits yet. Import a log of them with --visits, or orders that carry them. In the app:",
    ...orderSteps(results).map((step, at) => `${at + 1}. ${step}`),
    "For another finder, give --finder.",
  ];
}

function line([name, ...figures]: string[]): string {
  return name.padEnd(24) + figures.map((figure) => figure.padStart(18)).join("");
}

function earned({ earnings, currency }: Results): string[] {
  if (!earnings) return [];
  return [
    `What the finder earned${earnings.period ? `, ${periodText(earnings.period)}` : ""}`,
    ...[["", "With the finder", "Other orders"], ...earningsRows(earnings, currency)].map(line),
    ...earningsNotes(earnings),
    NO_PROOF,
  ];
}

function tested({ tests }: Results): string[][] {
  return tests.map((test) => {
    const { headline, sentence } = verdictOf(test);
    return [
      `A/B test, ${periodText(test)}`,
      `${headline}. ${sentence}`,
      ...test.sides.map((side) => `- ${side.name}: ${sideText(test, side)}`),
    ];
  });
}

function travelled({ traffic }: Results): string[] {
  if (!traffic) return [];
  const { funnel, steps, gone } = traffic;
  return [
    ...FUNNEL.map(([stage, name]) =>
      line([name, funnel[stage].toLocaleString("en"), shareOf(funnel[stage], funnel.shown)]),
    ),
    "",
    "The busiest questions:",
    ...steps
      .filter(({ question }) => question !== undefined)
      .slice(0, STEPS)
      .map(
        ({ question, after, reached, left }) =>
          `- ${counted(reached, "visit")}, ${shareOf(left, reached)} stopped: ${question}${after ? ` (after ${after})` : ""}`,
      ),
    ...(gone > 0 ? [`Not listed: ${counted(gone, "step")} that the finder no longer has.`] : []),
  ];
}
