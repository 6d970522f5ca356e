import { keyOf, naturally } from "../lib/text.ts";

/** Turns what a shopper knows, such as body weight, into sizes, for one type of product. */
export type SizeChart = {
  type: string;
  measure: string;
  unit: string;
  /** Lowest first; the last has no upper edge. */
  rows: { below?: number; sizes: string[] }[];
};

const LETTERS = ["XXXS", "XXS", "XS", "S", "M", "L", "XL", "XXL", "XXXL", "XXXXL"];

/** One spelling for each size: "X-Large" is "XL", "158 cm" is "158cm", and "S/M" is both of them. */
export function plainSizes(size: string): string[] {
  const letters = keyOf(size)
    .replaceAll(/extra/g, "x")
    .replaceAll(" ", "")
    .replace(/^([2-4])x(?=[sl])/, (_, times: string) => "x".repeat(Number(times)))
    .replace(/small|med(ium)?|large/g, (word) => word[0])
    .toUpperCase()
    .split("/");
  return letters.every((part) => LETTERS.includes(part))
    ? letters
    : [size.replace(/(?<=\d) ?(cm|mm|in)\W*$/i, (_, unit: string) => unit.toLowerCase())];
}

/** Smallest first: letters, then numbers, then the rest. */
export function bySize(a: string, b: string): number {
  const letter = (size: string) => LETTERS.indexOf(size) + 1 || Infinity;
  const number = (size: string) => Number.parseFloat(size) || Infinity;
  return letter(a) - letter(b) || number(a) - number(b) || naturally(a, b);
}

/** What keeps a chart from being used, in plain words. */
export function chartFault({ measure, rows }: Omit<SizeChart, "type">): string | undefined {
  const edges = rows.slice(0, -1).map(({ below }) => below ?? NaN);
  if (measure.trim() === "") return "Say what to ask for, such as weight or height.";
  if (rows.length < 2 || rows.at(-1)?.below !== undefined)
    return "A chart needs at least two rows, the last with no upper limit.";
  if (!edges.every((edge, row) => edge > (edges[row - 1] ?? -Infinity)))
    return "Give each row a limit above the one before.";
  return rows.some(({ sizes }) => sizes.length === 0) ? "Choose at least one size for each row." : undefined;
}

export function chartFor(charts: SizeChart[], type: string): SizeChart | undefined {
  return charts.find((chart) => keyOf(chart.type) === keyOf(type));
}
