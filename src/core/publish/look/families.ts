import { searchKey } from "../../lib/text.ts";
import { roleOf } from "../../shop/roles.ts";
import type { CellReader } from "./about.ts";
import { COLOUR_IS_KIND, splitName } from "./colourways.ts";

/** Brackets hold a flavour or a size, and what follows a bar is for search engines. */
const ASIDE = /\(.*?\)| \| .*/g;
const AMOUNT =
  /\b(\d+ ?x ?)?\d[\d.,/]*[ -]*((ml|cl|l|lit(er|re)s?|mg|g|kg|(fl\.? ?)?oz|lbs?|gal|gallons?|qt|mm|cm|ct|count|pcs|pk|pack)\b|["″])|\b(pack|set|box) of \d+/gi;
const PACKAGING = /\b(travel|sample|trial|refill|pack|size|small|medium|large|x+[sl])\b/g;
/** It is dropped only from a long name that another product has without it: two purposes make two products. */
const PURPOSE = /(?<=\n\S+( \S+){2,}) for .+/;
/** As in "Acme K3 Lightning Helmet", where the rest names a print. */
const UP_TO_MODEL_NUMBER = /^(\S+ ){0,2}?\p{L}{1,2}\d+(?= \D)/u;

/**
 * Per product, or 0: a code that it shares with those of its brand that read like the same product, in another size,
 * pack, flavour, colour or print. Unlike colourways they may well differ, so none is hidden behind another.
 */
export function findFamilies(names: string[], publicCells: CellReader): number[] | undefined {
  const brands = publicCells((key) => roleOf(key) === "brand");
  const keys = names.map((name, product) => `${searchKey(brands[product])}\n${stemOf(name)}`);
  const known = new Set(keys);
  const families = Map.groupBy(keys.keys(), (product) => {
    const plain = keys[product].replace(PURPOSE, "");
    return known.has(plain) ? plain : keys[product];
  });
  const shared = [...families.values()].filter(({ length }) => length > 1);
  const codes = names.map(() => 0);
  shared.forEach((family, at) => family.forEach((product) => (codes[product] = at + 1)));
  return shared.length > 0 ? codes : undefined;
}

function stemOf(name: string): string {
  const bare = searchKey(name.replaceAll(ASIDE, " ").replaceAll(AMOUNT, " ")).replaceAll(PACKAGING, " ");
  const stem = COLOUR_IS_KIND.test(bare) ? bare.match(/[\p{L}\p{N}]+/gu)?.join(" ") : splitName(bare).model;
  return stem ? (UP_TO_MODEL_NUMBER.exec(stem)?.[0] ?? stem) : name;
}
