import { keyOf, singular } from "../../lib/text.ts";
import type { Level } from "../attribute.ts";

const AMERICAN: [RegExp, string][] = [
  [/\bgrey\b/g, "gray"],
  [/aluminium/g, "aluminum"],
  [/jewellery/g, "jewelry"],
  [/\btyre/g, "tire"],
  [/(?<=\p{L}{3})our/gu, "or"],
  [/(?<=\p{L}{2}[bt])re\b/gu, "er"],
  [/&/g, "and"],
];

/** Groups of values that differ only by a plural, spacing, accents or British spelling. Each starts with its commonest. */
export function likelyMerges(levels: Level[], keptApart: string[]): string[][] {
  const apart = new Set(keptApart.map(keyOf));
  return [...Map.groupBy(levels, ({ key }) => looseKey(key)).values()]
    .filter((group) => group.length > 1 && !group.every(({ key }) => apart.has(key)))
    .map((group) => group.map(({ label }) => label));
}

/** A space between digits stays: "1 1/8" is not "11/8". */
function looseKey(key: string): string {
  const words = key.normalize("NFD").replaceAll(/[\u0300-\u036f]|(?<=\p{L})['’.]/gu, "");
  const plain = words.split(" ").map(singular).join(" ");
  return AMERICAN.reduce((text, [british, american]) => text.replaceAll(british, american), plain).replaceAll(
    /(?<!\d) | (?!\d)/g,
    "",
  );
}
