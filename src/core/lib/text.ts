/** What two spellings of one header or value share: "Shopper ID" and "shopper_id" have the same key. */
export function keyOf(text: string): string {
  return text
    .toLowerCase()
    .replaceAll(/[\s_]+|(?<=\p{L})-(?=\p{L})/gu, " ")
    .trim();
}

/** What a search goes by: as `keyOf`, and without accents, which people often leave out. */
export function searchKey(text: string): string {
  return keyOf(text.normalize("NFD").replaceAll(/\p{M}/gu, ""));
}

/** Order by code unit, which unlike `localeCompare` is the same on every machine. */
export function byText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Order for reading: "2 miles" before "10 miles". */
export const naturally = new Intl.Collator("en", { numeric: true }).compare;

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function percent(share: number): string {
  return share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`;
}

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}

/** Each distinct text with its count, commonest first. */
export function tally(texts: string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1] || byText(a[0], b[0]));
}

const NAMED = 3;

/** "A, B and C", or "A, B, C and 4 more". */
export function listed(items: string[], joint: "and" | "or" = "and"): string {
  const shown =
    items.length > NAMED + 1
      ? [...items.slice(0, NAMED), `${(items.length - NAMED).toLocaleString("en")} more`]
      : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} ${joint} ${shown.at(-1)}` : shown.join("");
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export function ordinal(place: number): string {
  return place.toLocaleString("en") + (ENDINGS[ORDINALS.select(place)] ?? "th");
}

export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
}

/** What a lower-case English word shares with its plural: "accessories" and "accessory" give the same. */
export function singular(word: string): string {
  return word
    .replace(/(?<=\p{L}{2}[^s])s$/u, "")
    .replace(/(?<=ss|x|ch|sh)e$/, "")
    .replace(/(?<=\p{L}{2})ie$/u, "y");
}

export function answerLabel(value: string): string {
  return capitalised(value.replaceAll("_", " "));
}
