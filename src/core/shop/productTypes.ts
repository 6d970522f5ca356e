import { memoised } from "../lib/memo.ts";
import { searchKey, singular, tally } from "../lib/text.ts";
import { audienceNamed, namesAudience } from "./derive/audience.ts";

/** Categories that say how a product is promoted or filed, and not what it is. */
const NO_TYPE = new RegExp(
  `^(${String.raw`uncategori[sz]ed|unkategorisiert|(sin|sem) categoria|non classe|default( category)?|none|general|misc(ellaneous)?
    |others?|otros|outros|autres|divers|varios|sonstiges?|simple|variable|physical|products?|produkte?|produits?|productos?|produtos?
    |(shop )?all( products)?|home ?page|front ?page|(on )?sale|clearance|outlet|deals|offers|ofertas|angebote|soldes|promo\w*
    |new( in| arrivals?)?|neu(heiten)?|nouveautes|novedades|novidades|featured|trending|best ?sellers?|black friday|\d+`.replaceAll(
    /\n */g,
    "",
  )})$`,
);
const FILLERS = new Set("and und et y e de para for product item producto produto produkte produit".split(" "));
const FOR = /^(for|für|pour|para|de|-)$/i;
/** Only in a word this long is one letter more or less a slip. */
const LONG_WORD = /\p{L}{8,}/gu;

/** What follows these in a title is not the product: "Shampoo with comb". */
const ASIDE = /\s(?:with|for|mit|für|avec|pour|con|com|para)\s|\s[-–|(]|,/i;

/** The part of a title that says what the product is. */
export function headOf(title: string): string {
  return title.split(ASIDE)[0];
}

/** "Saddles", from "Parts > Saddles". */
export function leafOf(type: string): string {
  return type.replace(/^.*> ?(?=\S)/, "");
}

export function namesType(value: string): boolean {
  return value !== "" && !NO_TYPE.test(searchKey(value)) && !audienceNamed(value);
}

/** A type's words, without their plural endings in any of the five languages. */
export function typeWords(value: string): string[] {
  return searchKey(value)
    .replaceAll(/['’]/g, "")
    .split(/[^\p{L}\p{N}]+/u)
    .map((word) => singular(word).replace(/(?<=\p{L}{3})(en|e)$/u, ""))
    .filter((word) => word && !FILLERS.has(word));
}

/**
 * Gives the spellings of one type the same key: "Dress" and "Dresses", "Head Set" and "Headsets", and in a shop
 * where many types say "hair", "Styling" and "Hair Styling Products". `values` are all the shop's types.
 */
export function typeKeyFor(values: string[]): (value: string) => string {
  const [first, second] = tally(values.flatMap((value) => [...new Set(typeWords(value))]));
  const isEverywhere = first?.[1] >= 4 && first[1] >= 2 * (second?.[1] ?? 0) && !namesAudience(first[0]);
  const written = new Map(values.map((value) => [searchKey(value), value]));
  const withoutSlip = (value: string) => {
    const key = searchKey(value);
    const shorter = [...key.matchAll(LONG_WORD)].flatMap(({ index, 0: word }) =>
      // The first letters are spared: "Outdoor" and "Indoor" differ there.
      Array.from(word.slice(3), (_, at) => key.slice(0, index + 3 + at) + key.slice(index + 4 + at)),
    );
    return written.get(shorter.find((other) => written.has(other)) ?? "") ?? value;
  };
  const keyOf = memoised((value: string) => {
    const words = typeWords(withoutSlip(value));
    const own = words.filter((word) => !isEverywhere || word !== first[0]);
    return [(own.length > 0 ? own : words).join("") || value];
  });
  return (value) => keyOf(value)[0];
}

/** "Jackets", from "Men's Jackets" or "Jackets for Women". */
export function withoutAudience(value: string): string {
  const words = value.split(" ");
  const kept = words.filter(
    (word, at) => !audienceNamed(word) && !(FOR.test(word) && audienceNamed(words[at + 1] ?? "")),
  );
  return kept.length > 0 && !/^[&-]|^and$/.test(kept[0]) ? kept.join(" ") : value;
}
