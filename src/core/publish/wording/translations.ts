import { type TextLocation, locationKey } from "../../finder/textLocation.ts";
import type { CustomWording, Written, Translation } from "../../finder/wording.ts";

/** `was` marks it as out of date, and is the source that it was made from. */
export type Translated = { text: string; was?: string; sheet?: string };

/**
 * Finds a text's translations, by language. One location may have different texts at different steps, so a translation is
 * out of date only when its source is no longer used at all. `current` is all of the finder's texts.
 */
export function translator({ translations = [] }: CustomWording, current: Written[]) {
  const bySpot = Map.groupBy(translations, ({ spot }) => locationKey(spot));
  const isCurrent = currentTextTest(current);
  return ({ spot, text }: Written): Partial<Record<string, Translated>> => {
    const made = bySpot.get(locationKey(spot)) ?? [];
    return Object.fromEntries([
      ...made
        .filter(({ source }) => !isCurrent(spot, source))
        .map((old) => [old.language, { text: old.text, was: old.source }]),
      ...made
        .filter(({ source }) => source === text)
        .map((fresh) => [fresh.language, { text: fresh.text, sheet: fresh.sheet }]),
    ]);
  };
}

/** Each new translation takes the place of the one that was shown. Empty text only takes that away. */
export function translated(
  { translations = [] }: CustomWording,
  current: Written[],
  made: Translation[],
): Partial<CustomWording> {
  const slot = ({ spot, language }: Translation) => `${language} ${locationKey(spot)}`;
  const sources = Map.groupBy(made, slot);
  const isCurrent = currentTextTest(current);
  const kept = translations.filter(
    (old) => !sources.get(slot(old))?.some(({ source }) => source === old.source || !isCurrent(old.spot, old.source)),
  );
  return { translations: [...kept, ...made.filter(({ text }) => text)] };
}

function currentTextTest(current: Written[]): (spot: TextLocation, text: string) => boolean {
  const keys = new Set(current.map(lineKey));
  return (spot, text) => keys.has(lineKey({ spot, text }));
}

export function lineKey({ spot, text }: Written): string {
  return `${locationKey(spot)} ${text}`;
}
