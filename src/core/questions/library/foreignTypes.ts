import type { Language } from "../../shop/language.ts";
import type { Library } from "../../shop/library.ts";
import type { Listing } from "../../shop/listing.ts";
import { typeWords } from "../../shop/productTypes.ts";

/** Whether the shop's types are in English though the catalog is not, as those that a platform guesses are. */
export function hasForeignTypes(listings: Listing[], library: () => Library, language: Language): boolean {
  if (language === "en") return false;
  const entries = Object.values(library()).flatMap((file) => Object.values(file.types ?? {}));
  const types = Map.groupBy(listings, ({ type }) => type.replace(/^.*[>|]/, ""));
  const countIn = (tongue: Language) => {
    const words = new Set(entries.flatMap((entry) => typeWords(`${entry[tongue]?.label} ${entry[tongue]?.for}`)));
    return [...types].flatMap(([type, own]) => (type && typeWords(type).every((word) => words.has(word)) ? own : []))
      .length;
  };
  return countIn("en") > 2 * countIn(language);
}
