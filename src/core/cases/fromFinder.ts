import type { Bundle } from "../../walk/bundle.ts";
import { rulesMet } from "../../walk/companions.ts";
import type { Position } from "../../walk/walk.ts";
import type { Scope } from "../shop/scope.ts";
import type { Fit } from "../finder/fit.ts";
import { keyOf } from "../lib/text.ts";
import { answerWishes, sortedOut, type Vocabulary } from "./answerWishes.ts";
import type { QueryCase } from "./case.ts";
import { holdsEverywhere, type StrictRule } from "./strictRules.ts";
import { productFeatureId, type Wish } from "../shop/wish.ts";

/** What a shopper has stated on the way to this position. Coming to a finder for part of the catalog is a wish too. */
export function activeCaseAt(
  vocabulary: Vocabulary,
  fit: Fit,
  { turns }: Position,
  scope: Scope | undefined,
): QueryCase<never> {
  const covered = scope ? [{ feature: productFeatureId(keyOf(scope.attribute)), values: scope.values.map(keyOf) }] : [];
  const answered = turns.flatMap(({ screen, reply }) => {
    const question = fit.questions[screen.question];
    return answerWishes(vocabulary, question, reply?.map((place) => question.answers[screen.answers[place]]) ?? []);
  });
  return { ...sortedOut(vocabulary, [...covered, ...answered]), bag: [] };
}

/** The rules that hold for these statements: the whole finder's, those of an answer that says as much, and those met on the way. */
export function rulesFor(
  rules: StrictRule[],
  { vocabulary, fit, bundle }: { vocabulary: Vocabulary; fit: Fit; bundle: Bundle },
  stated: Wish[],
  position: Position,
): StrictRule[] {
  const isMet = ({ step, answers }: StrictRule) =>
    rulesMet({ ...bundle, rules: [{ action: "exclude", step, answers, from: 0, bits: "" }] }, position).length > 0;
  const isStated = ({ answers = [] }: StrictRule) =>
    answers
      .flatMap(([question, answer]) =>
        answerWishes(vocabulary, fit.questions[question], [fit.questions[question].answers[answer]]),
      )
      .some((meant) => stated.some((wish) => saysAsMuch(wish, meant)));
  return rules.filter((rule) => holdsEverywhere(rule) || isMet(rule) || isStated(rule));
}

function saysAsMuch(wish: Wish, { feature, values, from = -Infinity, to = Infinity }: Wish): boolean {
  if (wish.feature !== feature) return false;
  if (values) return values.some((key) => wish.values?.includes(key));
  return (wish.from ?? -Infinity) >= from && (wish.to ?? Infinity) <= to;
}
