import { outlineOf, type OutlineStep, viaText } from "../../core/finder/outline.ts";
import { percent } from "../../core/text.ts";
import { type FinderRequest, openFinder } from "../usecases/finder.ts";
import { print, warnIfStale } from "./terminal.ts";

export function run(request: FinderRequest & { json?: boolean }): void {
  const opened = openFinder(request);
  const { bundle, fit } = opened;
  warnIfStale(opened);
  const outline = outlineOf(bundle, fit);
  if (request.json) console.log(JSON.stringify(outline));
  else print([bundle.madeUp ? `${bundle.title} (made-up data)` : bundle.title, ...linesOf(outline)]);
}

function linesOf(step: OutlineStep): string[] {
  const { question, share, products, branches } = step;
  const below = [
    `Top: ${products.map(({ name }) => name).join("; ")}`,
    ...(question ? [`Ask: ${question.text}${question.kind === "tick-any" ? " (tick any)" : ""}`] : []),
    ...branches.flatMap(linesOf),
  ];
  return [`- ${viaText(step)} (${percent(share)} of shoppers)`, ...below.map((line) => `  ${line}`)];
}
