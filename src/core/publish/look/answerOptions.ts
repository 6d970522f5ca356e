import type { Bundle } from "../../../walk/bundle.ts";
import { answersInText } from "../../../walk/mentions.ts";
import { isSizeOption } from "../../shop/roles.ts";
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
        if (onSale.has(value) && !isSizeOption(name)) values.add(value);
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
