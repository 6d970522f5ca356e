import { InputError } from "../lib/inputError.ts";
import type { CustomWording } from "./wording.ts";

const MAX_LANGUAGES = 20;

const NAMES = new Intl.DisplayNames("en", { type: "language", languageDisplay: "standard" });

/** The first is the one that the finder is written in. */
export function languagesOf({ curation, fit }: { curation: CustomWording; fit: { language?: string } }): string[] {
  return curation.languages ?? [fit.language ?? "en"];
}

export function languageName(tag: string): string {
  return NAMES.of(tag) ?? tag;
}

/** "pt-BR" for "PT_br", and nothing for what is no known language's tag. */
export function languageTag(text: string): string | undefined {
  try {
    const { baseName, language } = new Intl.Locale(text.trim().replaceAll("_", "-"));
    return languageName(language) === language ? undefined : baseName;
  } catch {
    return undefined;
  }
}

/** Sets the finder's languages. The translations of one that is taken away are kept, and return with it. */
export function withLanguages(tags: string[]): Partial<CustomWording> {
  const languages = tags.map((text) => {
    const tag = languageTag(text);
    if (!tag) throw new InputError(`“${text}” is not a language that Asktree knows. Use a code such as fr or pt-BR.`);
    return tag;
  });
  const twice = languages.find((tag, place) => languages.indexOf(tag) < place);
  if (twice) throw new InputError(`${languageName(twice)} is one of this finder's languages already.`);
  if (languages.length > MAX_LANGUAGES) throw new InputError(`A finder may have up to ${MAX_LANGUAGES} languages.`);
  return { languages };
}
