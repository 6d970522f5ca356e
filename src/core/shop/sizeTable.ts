import { MAX_ANSWERS } from "../../walk/bundle.ts";
import { InputError } from "../lib/inputError.ts";
import { capitalised, keyOf } from "../lib/text.ts";
import { plainSizes, type SizeChart } from "./sizes.ts";

type Span = { from: number; to: number };
type Chart = Omit<SizeChart, "type">;

const NUMBER = /\d+(?:[.,]\d+)?/g;
const UPWARDS = /\+|>|≥|\b(over|above|more|up$|from)/i;
const DOWNWARDS = /<|≤|\b(under|below|less|up to)\b/i;
const UNIT = /(?<![a-z])(kg|lbs?|cm|mm|in(?:ch(?:es)?)?|years?|months?)\b/i;

/** Rules of thumb, by a word of the type. A maker's own chart is better. */
const USUAL_TABLES: [RegExp, string][] = [
  [
    /\bsnowboards?$/,
    "Weight (kg);Size\nunder 45;120-143\n45-55;140-148\n55-65;146-153\n65-75;151-157\n75-85;155-161\n85+;159-175",
  ],
  [
    /\bskis$/,
    "Height (cm);Size\nunder 150;100-145\n150-160;140-157\n160-170;150-167\n170-180;160-177\n180-190;170-187\n190+;177-200",
  ],
  [
    /\b(bikes?|bicycles?)$/,
    "Height (cm);Size\nunder 160;XS,44-49\n160-170;S,49-53\n170-178;M,53-56\n178-186;L,56-59\n186+;XL,XXL,59-64",
  ],
];

/** A chart to start from, where the usual one for this type of product reaches its sizes. */
export function usualChart(type: string, sizes: string[]): Chart | undefined {
  const table = USUAL_TABLES.find(([word]) => word.test(keyOf(type)))?.[1];
  const chart = table === undefined ? undefined : chartIn(table, sizes);
  return chart && chart.rows.length > 1 ? chart : undefined;
}

/** Reads a table that was copied from a spreadsheet: sizes, and the range that each fits, in either order and either way up. */
export function readSizeTable(text: string, sizes: string[]): Chart {
  const chart = chartIn(text, sizes);
  if (chart.rows.length < 2)
    throw new InputError(
      "That is no chart of these sizes. Copy two columns: the size, and the range that it fits, such as “M” and “60–75 kg”.",
    );
  if (chart.rows.length > MAX_ANSWERS)
    throw new InputError(
      `That chart makes ${chart.rows.length} ranges, and a question can have ${MAX_ANSWERS}. Round its numbers.`,
    );
  return chart;
}

function chartIn(text: string, sizes: string[]): Chart {
  const cells = text
    .split(/\r?\n/)
    .flatMap((line) => (line.trim() ? [line.split(/[\t;]/).map((cell) => cell.trim())] : []));
  const turned = (cells.at(0) ?? []).map((_, column) => cells.map((line) => line.at(column) ?? ""));
  const [best] = [cells, turned]
    .flatMap((lines) => [readingOf(lines, sizes, 0), readingOf(lines, sizes, 1)])
    .toSorted((a, b) => b.exact - a.exact || b.entries.length - a.entries.length);
  const { entries, heading, unit } = best;

  // Ranges may overlap, so each stretch between two of their ends gets every size that covers it.
  const edges = [...new Set(entries.flatMap(({ from, to }) => [from, to]))].toSorted((a, b) => a - b);
  const rows: (Chart["rows"][number] & { from: number })[] = [];
  for (const from of edges.slice(0, -1)) {
    const covering = entries.filter((entry) => entry.from <= from && from < entry.to);
    const fitting = sizes.filter((size) => covering.some((entry) => entry.sizes.includes(size)));
    if (fitting.length > 0 && fitting.join() !== rows.at(-1)?.sizes.join()) rows.push({ from, sizes: fitting });
  }
  const measure = capitalised(
    heading
      .replace(UNIT, "")
      .replaceAll(/[()[\],]/g, "")
      .trim(),
  );
  return {
    measure: measure || (/^(kg|lb)/.test(unit) ? "Weight" : "Height"),
    unit,
    rows: rows.map((row, place) =>
      place + 1 < rows.length ? { below: rows[place + 1].from, sizes: row.sizes } : { sizes: row.sizes },
    ),
  };
}

/** The table, if `column` holds the sizes and the other of its first two the ranges. `exact` counts the signs of that. */
function readingOf(lines: string[][], sizes: string[], column: number) {
  const pairs = lines.map((line) => ({ named: line.at(column) ?? "", range: line.at(1 - column) ?? "" }));
  const entries = pairs.flatMap(({ named, range }) => {
    const [span, own] = [spanIn(range), sizesIn(named, sizes)];
    return span && own.length > 0 ? { ...span, sizes: own } : [];
  });
  const [first] = pairs;
  const isHeaded = entries.length > 0 && keyOf(first.named).startsWith("size");
  return {
    entries,
    exact:
      pairs.filter(({ named, range }) => spanIn(range) && sizes.includes(plainSizes(named)[0])).length +
      Number(isHeaded),
    heading: entries.length === 0 || spanIn(first.range) ? "" : first.range,
    unit: UNIT.exec(pairs.map(({ range }) => range).join(" "))?.[1].toLowerCase() ?? "",
  };
}

function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map((digits) => Number(digits.replace(",", ".")));
}

function spanIn(text: string): Span | undefined {
  const numbers = numbersIn(text);
  if (numbers.length === 2) return { from: numbers[0], to: numbers[1] };
  if (numbers.length !== 1) return undefined;
  if (DOWNWARDS.test(text)) return { from: -Infinity, to: numbers[0] };
  return UPWARDS.test(text) ? { from: numbers[0], to: Infinity } : undefined;
}

/** "Medium" is "M", "155" is "155cm", and "150-157" is every size from the one to the other. */
function sizesIn(cell: string, sizes: string[]): string[] {
  return cell.split(/,(?!\d\b)/).flatMap((part) => {
    const names = plainSizes(part.trim()).map(keyOf);
    const exact = sizes.filter((size) => names.includes(keyOf(size)));
    const numbers = /^\s*\d/.test(part) ? numbersIn(part) : [];
    const [from = NaN, to = from] = numbers;
    return exact.length > 0
      ? exact
      : sizes.filter((size) => /^\d/.test(size) && numbersIn(size)[0] >= from && numbersIn(size)[0] <= to);
  });
}
