import { byText } from "../text.ts";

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

/** Each distinct text with its count, commonest first. */
export function tally(texts: string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1] || byText(a[0], b[0]));
}
