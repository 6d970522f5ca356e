import { screensOf } from "../../../walk/bundle.ts";
import { TEXTS } from "../../../walk/texts.ts";
import { ANSWER_NOTES } from "../../../walk/words.ts";
import type { BundledFinder } from "../toBundle.ts";
import { languageName } from "../../finder/languages.ts";
import { addressOf, type PlacedPicture } from "../../finder/pictures.ts";
import { type TextLocation, locationKey } from "../../finder/textLocation.ts";
import { type CustomWording, reworded, writtenIn } from "../../finder/wording.ts";

/** Names the texts and pictures of a question, answer, step or product that is gone. It is kept, in case that returns. */
export function unusedWords(finder: BundledFinder): string[] {
  const { curation } = finder;
  const gone = goneFrom(finder);
  return [
    ...writtenIn(curation)
      .filter(gone.text)
      .map(({ text }) => `“${text}”`),
    ...(curation.translations ?? [])
      .filter(gone.text)
      .map(({ text, language }) => `“${text}” (${languageName(language)})`),
    ...(curation.pictures ?? [])
      .filter(gone.picture)
      .map(({ picture }) =>
        "product" in picture ? `The picture of the product ${picture.product}` : "An answer's picture",
      ),
  ];
}

export function withoutUnused(finder: BundledFinder): Partial<CustomWording> {
  const { curation } = finder;
  const gone = goneFrom(finder);
  const cleared = writtenIn(curation)
    .filter(gone.text)
    .map(({ spot }) => ({ spot, text: "" }));
  return {
    ...reworded(curation, ...cleared),
    translations: curation.translations?.filter((translation) => !gone.text(translation)),
    pictures: curation.pictures?.filter((picture) => !gone.picture(picture)),
  };
}

function goneFrom({ fit, whole = fit, storefront }: BundledFinder) {
  const present = new Set(Object.keys(TEXTS).map((name) => locationKey({ part: "widget", name })));
  const atSteps = new Set<string>();
  for (const { id: question, answers } of whole.questions) {
    for (const part of ["text", "help"] as const) present.add(locationKey({ question, part }));
    for (const { id } of answers.flatMap((answer) => [answer, ...(answer.parts ?? [])]))
      for (const part of ["answer", ...ANSWER_NOTES] as const) present.add(locationKey({ question, part, answer: id }));
  }
  for (const step of whole.steps)
    for (const { question } of screensOf(step)) atSteps.add(JSON.stringify([step.id, whole.questions[question].id]));

  const text = ({ spot }: { spot: TextLocation }) =>
    spot.part === "widget" || spot.step === undefined
      ? !present.has(locationKey(spot))
      : !present.has(locationKey({ ...spot, step: undefined })) ||
        !atSteps.has(JSON.stringify([spot.step, spot.question]));
  return { text, picture: (placed: PlacedPicture) => text(placed) || !addressOf(placed.picture, storefront.products) };
}
