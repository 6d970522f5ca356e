import { type OutlineStep, viaText } from "../../core/publish/outline.ts";
import { percent } from "../../core/lib/text.ts";
import { type FinderRequest, openFinder, outlineWithMarks } from "../usecases/finder.ts";
import { print, warnIfStale } from "./terminal.ts";

export function runShow(request: FinderRequest & { json?: boolean }): void {
  const opened = openFinder(request);
  const { bundle, fit } = opened;
  warnIfStale(opened);
  const outline = outlineWithMarks(opened);
  if (request.json)
    console.log(
      JSON.stringify(outline, (key, value: unknown) => (key === "source" ? sourceName(String(value)) : value)),
    );
  else
    print([
      bundle.madeUp ? `${bundle.title} (made-up data)` : bundle.title,
      ...linesOf(outline, fit.shoppers > 0 ? "shoppers" : "products"),
    ]);
}

function linesOf(step: OutlineStep, counting: string): string[] {
  const { question, share, products, branches } = step;
  const below = [
    `Top: ${products.map(({ name }) => name).join("; ")}`,
    ...(question
      ? [
          `Ask: ${question.text}${question.kind === "tick-any" ? " Tick any:" : ""} ${question.answers.join(" / ")} [${question.source === "own" ? "" : "from "}${sourceName(question.source)}]`,
        ]
      : []),
    ...branches.flatMap((branch) => linesOf(branch, counting)),
  ];
  return [
    `- ${viaText(step)}${share > 0 ? ` (${percent(share)} of ${counting})` : ""}${step.locked ? " [locked]" : ""}${step.pruned ? " [pruned]" : ""}`,
    ...below.map((line) => `  ${line}`),
  ];
}

function sourceName(source: string): string {
  return source === "own" ? "yours" : source;
}
