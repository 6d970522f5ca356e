import Papa from "papaparse";
import { columnWriter } from "../../../core/catalog/column.ts";
import { InputError } from "../../../core/inputError.ts";
import type { Progress } from "../../../core/progress.ts";
import { findHeader } from "./findHeader.ts";
import { checkSize } from "../limits.ts";
import { type SourceFile, textOf } from "../sourceFile.ts";
import type { Table } from "../table.ts";

export type Csv = ReturnType<typeof openCsv>;

/** Looking for repeats is wasted on a column whose cells nearly all differ, such as review text. */
export type Use = "coded" | "listed" | "unread";

const MAX_HEADER_LENGTH = 500;
const FOOTER = /^((grand |sub)?totals?|sum|summe|gesamt|```):?$/i;

/** Finds a file's header. The rows are read when asked for, and only the columns that are wanted. */
export function openCsv({ name: file, bytes, headerless }: SourceFile) {
  const text = textOf(bytes).replaceAll(/\r+\n?/g, "\n");
  if (!/[^\s,;]/.test(text)) throw new InputError(`${file} is empty.`);
  const { delimiter, headerRow, cells: headerCells } = findHeader(text);
  const fault = text.slice(0, 2000).includes("\0")
    ? "it holds NUL bytes"
    : headerCells.some(({ length }) => length > MAX_HEADER_LENGTH) &&
      `a column name is over ${MAX_HEADER_LENGTH} characters`;
  if (fault)
    throw new InputError(`${file} is not a table that Asktree can read: ${fault}. Save it as CSV (UTF-8) or xlsx.`);
  checkSize(file, 0, headerCells.length);
  const names = headerCells.map((cell) => cell.replaceAll(/\s+/g, " ").trim().normalize());
  const named = names.flatMap((name, place) => (name ? place : []));

  function read(
    progress: Progress,
    useOf = (_column: number): Use => "coded",
    mostRows = Infinity,
  ): Table & { footers: number[] } {
    const places = named.filter((_, column) => useOf(column) !== "unread");
    const writers = places.map((place) =>
      (useOf(named.indexOf(place)) === "coded" ? columnWriter : listWriter)(names[place]),
    );
    const [rowNumbers, footers]: number[][] = [[], []];
    const fail = (problem: string) => new InputError(`${file}, row ${rowNumber}: ${problem}`);
    const uncounted = headerless ? headerRow : 0;
    let rowNumber = -uncounted;

    Papa.parse<string[]>(text, {
      delimiter,
      newline: "\n",
      // The fast mode splits the whole text before the first row, so nothing could stop it early.
      fastMode: false,
      step: ({ data: cells, errors, meta }, parser) => {
        if (++rowNumber + uncounted <= headerRow) return;
        if (rowNumber % 4096 === 0) progress(`Reading ${file}`, meta.cursor / text.length);
        if (errors.length > 0)
          throw fail("a quotation mark opens a cell but does not close it. Close it, or double it.");
        if (cells.every(isBlank) || names.every((name, place) => name === cells[place]?.trim())) return;
        if (isFooter(cells)) {
          footers.push(rowNumber);
          return;
        }
        if (cells.length > names.length && !cells.slice(names.length).every(isBlank))
          throw fail(`there are more cells than column names. Put quotes around any text that holds "${delimiter}".`);
        checkSize(file, rowNumbers.push(rowNumber), names.length);
        for (let at = 0; at < places.length; at++) writers[at].push(cells[places[at]]?.trim() ?? "");
        if (rowNumbers.length >= mostRows) parser.abort();
      },
    });
    return { file, delimiter, rowNumbers, footers, columns: writers.map((writer) => writer.finish()) };
  }

  return { file, header: named.map((place) => names[place]), read };
}

function listWriter(name: string): ReturnType<typeof columnWriter> {
  const values = [""];
  return {
    push: (cell) => void values.push(cell),
    finish: () => ({ name, values, codes: new Int32Array(values.length - 1).map((_, row) => row + 1) }),
  };
}

function isBlank(cell: string): boolean {
  return cell.trim() === "";
}

/** "Total", followed by nothing but amounts. */
function isFooter(cells: string[]): boolean {
  return (
    FOOTER.test(cells[0].trim()) &&
    cells.slice(1).every((cell) => isBlank(cell) || /^\D{0,4}\d[\d\s.,]*\D{0,4}$/.test(cell))
  );
}
