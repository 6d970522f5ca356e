import { tokensOf, wordKey } from "../../../walk/phrases.ts";
import { capitalised, tally } from "../../lib/text.ts";
import { endsWithNoun, type Language } from "../../shop/language.ts";
import type { Library } from "../../shop/library.ts";
import type { Listing } from "../../shop/listing.ts";
import { headOf, leafOf, typeWords } from "../../shop/productTypes.ts";
import { MAX_BOXES } from "../question.ts";
import { classify, typeNamer } from "./classify.ts";
import { kindsOf } from "./kinds.ts";

/** `own` has each product's types, and `names` all of the shop's, commonest first. */
type Filing = { listings: Listing[]; own: string[][]; names: string[]; isForeign: boolean };

const MOSTLY = 0.8;
const FEWEST_OF_A_NOUN = 3;

/** Each product's types: its own where they say what it is, and else the best name that the shop or the library has. */
export function mendedTypes(
  { listings, own, names, isForeign }: Filing,
  library: Library,
  language: Language,
): string[][] {
  const classes = classify(listings, library, language);
  const groups = classes.map((found) => found?.type?.label ?? "");
  if (isForeign) return groups.map((group) => [group]);

  const namedIn = typeNamer(kindsOf(library, language), language);
  const groupsNamed = (name: string) => namedIn(leafOf(name)).map(({ type }) => type.label);
  const byType = Map.groupBy(groups, (_, row) => own[row].join("|"));
  const scattered = new Set([...byType].flatMap(([type, all]) => (isScattered(all) ? type : [])));
  const byNoun = new Map(names.toReversed().map((name) => [typeWords(leafOf(name)).join(" "), name]));
  const headFirst = (words: string[]) => (endsWithNoun(language) ? words.toReversed() : words);
  const nouns = listings.map(({ title }, row) =>
    headFirst(tokensOf(headOf(title).toLowerCase())).find((word) => classes[row]?.type?.nouns.includes(wordKey(word))),
  );
  const uses = new Map(tally(nouns.flatMap((noun) => noun ?? [])));

  return listings.map(({ title, parent }, row) => {
    const [type, group, noun = ""] = [own[row].join("|"), groups[row], nouns[row]];
    const named = groupsNamed(type);
    if (named.includes(group) || (named.length > 0 && !group)) return own[row];
    // "Cargo" and "Wool" say less than the title's "Shorts", and a brand less than the category above it.
    const inTitle = headFirst(typeWords(headOf(title))).flatMap((word) => byNoun.get(word) ?? []);
    const better = [parent, ...inTitle].find((name) => groupsNamed(name).includes(group));
    if (better) return [better];
    if (type && !scattered.has(type)) return own[row];
    // Among a shop's many narrow types, the library's heading could be no answer.
    return [names.length > MAX_BOXES && (uses.get(noun) ?? 0) >= FEWEST_OF_A_NOUN ? capitalised(noun) : group];
  });
}

/** Whether the library knows nearly all of these products, and finds them unlike. */
function isScattered(groups: string[]): boolean {
  const known = groups.filter(Boolean);
  return known.length >= MOSTLY * groups.length && tally(known)[0][1] < MOSTLY * known.length;
}
