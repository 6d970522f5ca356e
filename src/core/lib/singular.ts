/** What a lower-case English word shares with its plural: "accessories" and "accessory" give the same. */
export function singular(word: string): string {
  return word
    .replace(/(?<=\p{L}{2}[^s])s$/u, "")
    .replace(/(?<=ss|x|ch|sh)e$/, "")
    .replace(/(?<=\p{L}{2})ie$/u, "y");
}
