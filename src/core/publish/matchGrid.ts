import { InputError } from "../lib/inputError.ts";
import { range } from "../lib/numbers.ts";
import { keyOf } from "../lib/text.ts";
import { readYesNo } from "../shop/cells.ts";
import { fails, MATCH, suits, type MatchVerdict } from "./matchCodes.ts";
import type { QuestionList } from "./questionList.ts";

/** One answer, with a letter of `MATCH` for each product. */
export type GridColumn = {
  question: string;
  text: string;
  must: boolean;
  answer: string;
  label: string;
  codes: string;
};

/** `product` is a place among the list's products. */
export type CellChange = { column: GridColumn; product: number; verdict: MatchVerdict["verdict"] };

export const GRID_VIEWS = { all: "All", nothing: "Matches nothing", unsure: "Least sure", new: "New since last time" };
export type GridView = keyof typeof GRID_VIEWS;

const [ID, NAME] = ["Product id", "Product"];
const UNDECIDED = new Set(["", "likely", "unknown", "?"]);

export function gridColumns({ questions }: QuestionList): GridColumn[] {
  return questions.flatMap(({ id: question, text: { text }, must = false, answers }) =>
    answers.flatMap(({ id, line, matches }) =>
      matches ? { question, text, must, answer: id, label: line.text, codes: matches } : [],
    ),
  );
}

/** The places of the products in each view, of those that any of these answers is about. */
export function gridRows({ products }: QuestionList, columns: GridColumn[]): Record<GridView, number[]> {
  const all = range(products.length).filter((product) => columns.some(({ codes }) => codes[product] !== MATCH.unasked));
  // An unknown is as usual as a yes, except under a must-have, where it hides the product.
  const doubts = products.map((_, product) =>
    columns.reduce(
      (count, { codes, must }) =>
        count + Number(codes[product] === MATCH.likely || (must && codes[product] === MATCH.unknown)),
      0,
    ),
  );
  return {
    all,
    nothing: all.filter((product) => !columns.some(({ codes }) => suits(codes[product]))),
    unsure: all.filter((product) => doubts[product] > 0).toSorted((a, b) => doubts[b] - doubts[a]),
    new: all.filter((product) => products[product].isNew),
  };
}

export function cellText(code: string): string {
  return suits(code) ? "yes" : fails(code) ? "no" : code === MATCH.likely ? "likely" : "";
}

/** What a spreadsheet's text changes of a cell. One that is empty, or agrees with it, changes nothing. */
export function typedChange(column: GridColumn, product: number, text: string): CellChange[] {
  if (UNDECIDED.has(keyOf(text))) return [];
  const isYes = keyOf(text) === "x" || readYesNo(text);
  if (isYes === undefined)
    throw new InputError(`“${text}”, under “${column.label}”, is neither yes nor no. Nothing was changed.`);
  const verdict = isYes ? "yes" : "no";
  return cellText(column.codes[product]) === verdict ? [] : [{ column, product, verdict }];
}

/** Changes to products that their answer is not about are left out. */
export function verdictsOf({ products }: QuestionList, changes: CellChange[]): MatchVerdict[] {
  const possible = changes.filter(({ column, product }) => column.codes[product] !== MATCH.unasked);
  return [...Map.groupBy(possible, ({ column }) => column)].flatMap(([{ question, answer }, own]) =>
    [...Map.groupBy(own, ({ verdict }) => verdict)].map(([verdict, alike]) => ({
      question,
      answer,
      verdict,
      products: alike.map(({ product }) => products[product].id),
    })),
  );
}

export function matchSheet(list: QuestionList): string[][] {
  const columns = gridColumns(list);
  return [
    [ID, NAME, ...headingsOf(columns)],
    ...gridRows(list, columns).all.map((product) => [
      list.products[product].id,
      list.products[product].name,
      ...columns.map(({ codes }) => cellText(codes[product])),
    ]),
  ];
}

/** Two questions may read alike, so a repeated heading is numbered. */
function headingsOf(columns: GridColumn[]): string[] {
  return columns
    .map(({ text, label }) => `${text} ${label}`)
    .map((heading, place, all) => {
      const earlier = all.slice(0, place).filter((other) => keyOf(other) === keyOf(heading)).length;
      return earlier > 0 ? `${heading} (${earlier + 1})` : heading;
    });
}

/** What a returned sheet changes, and its columns and rows that name nothing in the finder. */
export function readMatchSheet(list: QuestionList, file: string, header: string[], rows: string[][]) {
  const ids = header.map(keyOf).indexOf(keyOf(ID));
  if (ids < 0) throw new InputError(`${file} has no “${ID}” column. Download the grid as CSV, and fill in that file.`);
  const columns = gridColumns(list);
  const headings = headingsOf(columns).map(keyOf);
  const read = header.map((name): GridColumn | undefined => columns[headings.indexOf(keyOf(name))]);
  const places = new Map(list.products.map(({ id }, place) => [id, place]));
  const changes = rows.flatMap((cells) => {
    const product = places.get(cells[ids]);
    return read.flatMap((column, at) =>
      column && product !== undefined ? typedChange(column, product, cells[at]) : [],
    );
  });
  return {
    verdicts: verdictsOf(list, changes),
    unknownColumns: header.filter((name, at) => !read[at] && at !== ids && keyOf(name) !== keyOf(NAME)),
    unknownProducts: rows.flatMap((cells) => (places.has(cells[ids]) ? [] : cells[ids])),
  };
}
