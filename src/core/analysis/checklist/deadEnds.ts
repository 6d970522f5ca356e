import { screensOf } from "../../../walk/bundle.ts";
import { ticksAny } from "../../../walk/fitting.ts";
import { isStrict, rulesOn } from "../../../walk/rules.ts";
import { advance, isOpen, openPlaces, type Position } from "../../../walk/walk.ts";
import type { BundledFinder } from "../../publish/toBundle.ts";
import { quotedAnswer } from "../../publish/rules/placeText.ts";
import { compileRules } from "../../publish/rules/withRules.ts";
import { listed } from "../../lib/text.ts";
import { type FindingEntry, type Finding, finding, titled } from "./finding.ts";
import type { Reachable } from "./reachable.ts";
import type { FilterGaps } from "./unanswered.ts";
import { sentenceWriter } from "../../publish/rules/sentence.ts";
import { entriesByQuestion, type Occurrence } from "./grouped.ts";

/** The walk hides an answer that would lead to nothing. The merchandiser should know that it does. */
export function deadEnds(finder: BundledFinder, reachable: Reachable, { ruledOut }: FilterGaps): Finding[] {
  const empty = emptyAnswers(finder, ruledOut);
  return [
    ...finding(
      "warning",
      titled("question has answers that your rules close", "questions have answers that your rules close"),
      "An answer that would leave nothing to buy is not offered. Loosen the rules on it, or on the steps below it.",
      [
        ...passedScreens(finder, reachable),
        ...closedAnswers(finder, reachable),
        ...clashingBoxes(finder, reachable),
        ...ruledOutAnswers(finder, empty),
      ],
    ),
    ...finding(
      "hint",
      titled("question has answers that nothing on sale fits", "questions have answers that nothing on sale fits"),
      "These answers are hidden until something fits them again.",
      entriesByQuestion(
        finder,
        empty.filter(({ rules }) => !rules),
        "question",
        (question, labels) => `${question} does not offer ${listed(labels, "or")}`,
      ),
    ),
  ];
}

function closedAnswers(finder: BundledFinder, { screens }: Reachable): FindingEntry[] {
  const { bundle } = finder;
  const origins = compileRules(finder);
  // The must-haves' rules, which come last, are not the merchandiser's to loosen.
  const unruled = { ...bundle, rules: bundle.rules?.slice(origins.length) };
  const causesOf = (position: Position, place: number) =>
    advance(bundle, position, [place]).rules.flatMap((rule) =>
      isStrict(rule) && !position.rules.includes(rule)
        ? (origins.at(bundle.rules?.indexOf(rule) ?? 0)?.rule.id ?? [])
        : [],
    );
  const found = screens.flatMap(({ step, screen, position, after }) =>
    screen.answers.flatMap((_, place) =>
      bundle.rules && !after.has(place) && openPlaces(unruled, position).includes(place)
        ? { step, screen, label: quotedAnswer(finder, screen, place), rules: causesOf(position, place) }
        : [],
    ),
  );
  return entriesByQuestion(
    finder,
    found,
    "rules",
    (question, labels) => `${question} does not offer ${listed(labels, "or")}`,
  );
}

/** Screens that every shopper at their step is taken past, as the rules close all their answers. */
function passedScreens(finder: BundledFinder, { screens, positions }: Reachable): FindingEntry[] {
  const { bundle, fit } = finder;
  const met = new Set(screens.map(({ step, screen }) => `${step} ${screen.question}`));
  const reached = new Set(positions.flatMap(({ path }) => path));
  const isRuled = (question: number) =>
    bundle.rules?.some((rule) => isStrict(rule) && rule.answers?.some(([own]) => own === question));
  const found = [...reached].flatMap((step) =>
    screensOf(bundle.steps[step]).flatMap((screen) =>
      isRuled(screen.question) && !fit.questions[screen.question].filter && !met.has(`${step} ${screen.question}`)
        ? { step, screen, label: "" }
        : [],
    ),
  );
  return entriesByQuestion(finder, found, "rules", (question) => `${question} has no answer left, and is not asked`);
}

function clashingBoxes(finder: BundledFinder, { screens }: Reachable): FindingEntry[] {
  const { bundle } = finder;
  const found = screens.flatMap(({ step, screen, position, after }) => {
    if (!ticksAny(bundle, screen) || bundle.questions[screen.question].must) return [];
    const ruled = [...after.keys()].filter((place) => rulesOn(bundle, screen, [place]).some(isStrict));
    return ruled.flatMap((a) =>
      ruled.flatMap((b) =>
        a < b && !isOpen(bundle, position, [a, b])
          ? { step, screen, label: `${quotedAnswer(finder, screen, a)} with ${quotedAnswer(finder, screen, b)}` }
          : [],
      ),
    );
  });
  return entriesByQuestion(
    finder,
    found,
    "rules",
    (question, pairs) => `On ${question} nobody can tick ${listed(pairs, "or")}`,
  );
}

function emptyAnswers(finder: BundledFinder, ruledOut: FilterGaps["ruledOut"]): Occurrence[] {
  const { steps, questions } = finder.bundle;
  return steps.flatMap(({ screen }, step) =>
    (screen?.answers ?? []).flatMap((answer, place) =>
      screen && questions[screen.question].answers[answer].allows?.length === 0
        ? { step, screen, label: quotedAnswer(finder, screen, place), rules: ruledOut.get(`${step} ${place}`) }
        : [],
    ),
  );
}

/** Answers whose products are all on sale, and kept out of the whole finder. */
function ruledOutAnswers(finder: BundledFinder, empty: Occurrence[]): FindingEntry[] {
  const causes = finder.curation.rules.filter(({ id }) => empty.some(({ rules }) => rules?.includes(id)));
  return causes.flatMap((rule) =>
    entriesByQuestion(
      finder,
      empty.filter(({ rules }) => rules?.includes(rule.id)),
      "rules",
      (question, labels) =>
        `${question} does not offer ${listed(labels, "or")}, because of “${sentenceWriter(finder.storefront)(rule)}”`,
    ),
  );
}
