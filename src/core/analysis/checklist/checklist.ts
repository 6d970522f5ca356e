import type { BundledFinder } from "../../publish/toBundle.ts";
import { checkPersonas } from "./personas.ts";
import { type WordingGap, wordingGaps } from "../../publish/wording/gaps.ts";
import { deadEnds } from "./deadEnds.ts";
import { stepRoute, finding, type Finding, SEVERITIES, titled } from "./finding.ts";
import { idleQuestions } from "./idleQuestions.ts";
import { ruleProblems } from "./ruleProblems.ts";
import { reachableIn } from "./reachable.ts";
import { shopperProblems } from "./shopperView.ts";
import { filterGaps, unansweredValues } from "./unanswered.ts";
import { unshown } from "./unshown.ts";

/** What to look at before exporting, worst first. */
export function checklistOf(finder: BundledFinder): Finding[] {
  const reachable = reachableIn(finder.bundle);
  // With no products, every answer is empty and every persona fails: one cause, so it is said once.
  const shows = reachable.positions.some(({ offers }) => offers.length > 0);
  const gaps = filterGaps(finder);
  return [
    ...unshown(finder, reachable),
    ...ruleProblems(finder, reachable),
    ...(shows
      ? [
          ...failingPersonas(finder),
          ...deadEnds(finder, reachable, gaps),
          ...unansweredValues(finder, gaps),
          ...shopperProblems(finder),
          ...idleQuestions(finder, reachable),
        ]
      : []),
    ...wording(finder),
  ].toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

function failingPersonas(finder: BundledFinder): Finding[] {
  const route = stepRoute(finder.fit.steps[0].id, "personas");
  return finding(
    "fault",
    titled("persona fails", "personas fail"),
    "Add a rule that brings the product up, or change what the persona expects.",
    checkPersonas(finder).flatMap(({ persona, failures }) =>
      failures.length > 0 ? { text: `${persona.name}: ${failures.join(" ")}`, route } : [],
    ),
  );
}

function wording(finder: BundledFinder): Finding[] {
  const gaps = wordingGaps(finder);
  const of = (...kinds: WordingGap["kind"][]) =>
    gaps
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ kind, message, step }) => ({
        text: message,
        route: kind === "unworded" && step ? stepRoute(step, "words") : ["wording", kind],
      }));
  return [
    ...finding(
      "warning",
      () => "Translations are missing or out of date",
      "Where one is missing, shoppers read your first language.",
      of("untranslated", "outdated"),
    ),
    ...finding(
      "hint",
      titled("question is not in your words yet", "questions are not in your words yet"),
      "Asktree made these from your column names. Put them as you would to a customer.",
      of("unworded"),
    ),
    ...finding(
      "hint",
      () => "Some of your words are not in use",
      "They are kept, should their question return.",
      of("unused"),
    ),
  ];
}
