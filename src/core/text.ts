/** What two spellings of one header or value share: "Shopper ID" and "shopper_id" have the same key. */
export function keyOf(text: string): string {
  return text
    .toLowerCase()
    .replaceAll(/[\s_]+|(?<=\p{L})-(?=\p{L})/gu, " ")
    .trim();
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
