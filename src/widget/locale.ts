import type { Bundle } from "../walk/bundle.ts";
import { FINDER_TEXTS } from "../walk/texts.ts";

export type Locale = {
  /** The one of the finder's languages that the shopper reads, if it names any. */
  language?: string;
  /** The language that numbers are written in. */
  numbers: string;
  texts: typeof FINDER_TEXTS;
};

export const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/i;

/** `wanted` is a `lang` attribute, which pages also write as "de_DE", or as nonsense. */
export function localeOf({ languages = [], look }: Bundle, wanted = ""): Locale {
  const tag = /^[a-z]{2,3}\b(-[a-z]{4}\b)?(-[a-z]{2}\b)?/.exec(wanted.replace("_", "-").toLowerCase())?.[0];
  const language: string | undefined =
    languages.find((own) => own.toLowerCase() === tag) ??
    languages.find((own) => own.split("-")[0] === tag?.split("-")[0]) ??
    languages[0];
  return { language, numbers: tag ?? language ?? "en", texts: { ...FINDER_TEXTS, ...look?.texts?.[language ?? "en"] } };
}
