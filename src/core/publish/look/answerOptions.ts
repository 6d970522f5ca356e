import type { Bundle } from "../../../walk/bundle.ts";
import { answersInText } from "../../../walk/mentions.ts";
import { isSizeOption, roleOf } from "../../shop/roles.ts";
import { plainSizes, sizeSystemOf } from "../../shop/sizes.ts";
import type { BundleSources } from "../toBundle.ts";

/** Tells each advice answer which options speak for it, so that a card can choose the grind "Espresso" for "Espresso machine". */
export function withAnswerOptions(bundle: Bundle, { fit, storefront }: BundleSources): Bundle {
  const advice = fit.questions.filter((question) => question.advice);
  if (!bundle.extras?.variants || advice.length === 0) return bundle;
  const onSale = new Set(bundle.extras.variants.flatMap((title) => title.split(" / ")));
  const values = new Set<string>();
  for (const { variants } of storefront.products)
    for (const { options } of variants.length > 1 ? variants : [])
      for (const [name, value] of Object.entries(options))
        for (const part of value.split(" / ")) if (onSale.has(part) && !isSize(name, part)) values.add(part);
  if (values.size === 0) return bundle;

  const answers = advice.flatMap((question) => question.answers);
  const find = answersInText(answers, advice[0].advice?.language);
  const named = Map.groupBy(
    [...values].toSorted().flatMap((value) => find(value).map((answer) => ({ answer: answers[answer], value }))),
    ({ answer }) => answer,
  );
  return {
    ...bundle,
    questions: bundle.questions.map((question, index) => ({
      ...question,
      answers: question.answers.map((answer, place) => {
        const options = named.get(fit.questions[index].answers[place])?.map(({ value }) => value.toLowerCase());
        return options ? { ...answer, options } : answer;
      }),
    })),
  };
}

/** "Large" as a frame size is not for advice to choose, but "Espresso" as a grind size is. */
function isSize(option: string, value: string): boolean {
  return (
    roleOf(option) === "size" ||
    (isSizeOption(option) && plainSizes(value).some((size) => sizeSystemOf(size) !== "name"))
  );
}
