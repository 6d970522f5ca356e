import { sum } from "../lib/numbers.ts";
import { naturally, tally } from "../lib/text.ts";
import { typeWords } from "./productTypes.ts";

/** Turns what a shopper knows, such as body weight, into sizes, for one type of product. */
export type SizeChart = {
  type: string;
  measure: string;
  unit: string;
  /** Lowest first; the last has no upper edge. */
  rows: { below?: number; sizes: string[] }[];
};

const MOSTLY = 0.7;
const WIDEST_GAP = 8;
const LETTERS = ["XXXS", "XXS", "XS", "S", "M", "L", "XL", "XXL", "XXXL", "XXXXL"];

/** Brazil's letters, around the same "M". */
const IN_ORDER = [
  "XXXS",
  "XXS",
  "XS",
  "PP",
  "S",
  "P",
  "M",
  "L",
  "G",
  "XL",
  "GG",
  "XXL",
  "XG",
  "XGG",
  "XXXL",
  "XXXXL",
  "XXXXXL",
];

/** One spelling for each size: "X-Large" is "XL", "158 cm" is "158cm", "S/M" is both of them, and "S-L" all three. */
export function plainSizes(size: string): string[] {
  const short = size
    .toLowerCase()
    .replaceAll("extra", "x")
    .replaceAll(/(?<=x)[ _-]+(?=[xsl])|\s/g, "")
    .replaceAll(/\b([1-5])x(?:([sl])|\b)/g, (_, times: string, end = "l") => "x".repeat(Number(times)) + end)
    .replaceAll(/small|med(ium)?|large/g, (word) => word[0])
    .toUpperCase();
  const letters = short.split(/[/–-]/);
  if (!letters.every((part) => IN_ORDER.includes(part)))
    return [size.replace(/(?<=\d) ?(cm|mm|in)\W*$/i, (_, unit: string) => unit.toLowerCase())];
  const [from, to] = letters.map((part) => LETTERS.indexOf(part));
  return letters.length === 2 && from >= 0 && to > from && !short.includes("/") ? LETTERS.slice(from, to + 1) : letters;
}

/** A `pack` is an amount to buy, and no size that has to fit. */
export function sizeSystemOf(size: string): "letter" | "number" | "length" | "age" | "pack" | "name" {
  if (IN_ORDER.includes(size)) return "letter";
  if (/^((eu|us|uk) ?)?\d+([.,]5| ?½)?([/–-]\d+([.,]5)?)?( ?(eu|us|uk))?$/i.test(size)) return "number";
  if (/^[\d.,–-]+ ?(cm|mm|in(ch(es)?)?|")$/i.test(size)) return "length";
  if (/\d ?(m|t|y|mo|yrs?|months?|years?|mes(es)?|años?|anos?|mois|ans|monate|jahre)$|^(newborn|nb)$/i.test(size))
    return "age";
  const isPack =
    /\d ?(fl\.? ?)?(oz|ml|cl|l|lit(er|re)s?|g|gms?|grams?|kg|lbs?|gal(lons?)?|qt|ct|count|pack|pcs)\b/i.test(size);
  return isPack || /^(travel|full|mini|sample|quart|pint|gallon)\b.*size$/i.test(size) ? "pack" : "name";
}

/** Sizes in order, parted wherever the system changes, or the numbers leap as from 13 to 38. */
export function sizeRuns<Size extends { label: string }>(sizes: Size[]): Size[][] {
  return [...Map.groupBy(sizes, ({ label }) => sizeSystemOf(label))].flatMap(([system, own]) => {
    const numbers = own.map(({ label }) => Number.parseFloat(label.replace(/^\D+/, "")));
    const leaps = numbers.map(
      (number, at) => system === "number" && number - numbers[at - 1] > Math.max(WIDEST_GAP, number / 5),
    );
    return [...Map.groupBy(own, (_, at) => leaps.lastIndexOf(true, at)).values()];
  });
}

/** Whether these values, with their repeats, are mostly sizes of clothes. A lone "S" or "5m" may be anything. */
export function areSizes(values: string[]): boolean {
  const isSize = (size: string) =>
    LETTERS.includes(size) || /^\d+ ?[-–] ?\d+ ?(m|mo|months?|meses|mois|monate)$/i.test(size);
  const sizes = tally(values).filter(([value]) => plainSizes(value).every(isSize));
  return sizes.length > 1 && sum(sizes.map(([, count]) => count)) >= MOSTLY * values.length;
}

/** Smallest first: letters, then numbers, then the rest. */
export function bySize(a: string, b: string): number {
  const letter = (size: string) => IN_ORDER.indexOf(size) + 1 || Infinity;
  const number = (size: string) => {
    const amount = /^(newborn|nb)$/i.test(size)
      ? -1
      : Number.parseFloat(size.replace(/^(eu|us|uk) ?/i, "").replace(",", "."));
    const isYears = /\d ?(t|y|yrs?|years?|años?|anos?|ans|jahre)$/i.test(size);
    return Number.isNaN(amount) ? Infinity : amount * (isYears ? 12 : 1);
  };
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
  return charts.find((chart) => typeWords(chart.type).join("") === typeWords(type).join(""));
}
