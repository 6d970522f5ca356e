import { languageName, languagesOf } from "./languages.ts";
import { type Spot, spotKey } from "./spot.ts";
import { isTranslatable, type Line } from "./wordbook.ts";
import { type HerWords, reworded, writtenIn } from "./wording.ts";

/** `what` says which of her things it is: her text, a translation, or a picture. */
export type Unused = { spot: Spot; what: string };

/** What she gave to a question, answer, step or product that the finder does not show now. It is kept, in case that returns. */
export function unusedWords(words: HerWords, lines: Line[]): Unused[] {
  const gone = goneFrom(lines);
  const languages = languagesOf(words).slice(1);
  return [
    ...writtenIn(words)
      .filter(gone.text)
      .map(({ spot, text }) => ({ spot, what: `“${text}”` })),
    ...(words.translations ?? [])
      .filter((translation) => gone.text(translation) && languages.includes(translation.language))
      .map(({ spot, text, language }) => ({ spot, what: `“${text}” (${languageName(language)})` })),
    ...(words.pictures ?? []).filter(gone.picture).map(({ spot, picture }) => ({
      spot,
      what: "product" in picture ? `The picture of the product ${picture.product}` : "A picture",
    })),
  ];
}

export function withoutUnused(words: HerWords, lines: Line[]): Partial<HerWords> {
  const gone = goneFrom(lines);
  const cleared = writtenIn(words)
    .filter(gone.text)
    .map(({ spot }) => ({ spot, text: "" }));
  return {
    ...reworded(words, ...cleared),
    translations: words.translations?.filter((translation) => !gone.text(translation)),
    pictures: words.pictures?.filter((picture) => !gone.picture(picture)),
  };
}

/** Tells whether a text or a picture is shown nowhere. */
function goneFrom(lines: Line[]) {
  const absentFrom = (shown: Line[]) => {
    const keys = new Set(shown.map(({ spot }) => spotKey(spot)));
    return ({ spot }: { spot: Spot }) => !keys.has(spotKey(spot));
  };
  return {
    text: absentFrom(lines.filter(isTranslatable)),
    picture: absentFrom(lines.filter(({ picture }) => picture)),
  };
}
