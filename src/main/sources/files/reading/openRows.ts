import { type Column, columnWriter, respelled } from "../../../../core/shop/column.ts";
import { InputError } from "../../../../core/lib/inputError.ts";
import type { Progress } from "../../../../core/lib/progress.ts";
import { keyOf } from "../../../../core/lib/text.ts";
import type { Grid } from "./grid.ts";
import { noTable, readCsv } from "./readCsv.ts";
import { checkSize, MAX_HEADER_LENGTH } from "../limits.ts";
import type { SourceFile } from "../sourceFile.ts";
import type { Table } from "../table.ts";

export type Rows = ReturnType<typeof openRows>;

/**
 * Looking for repeats is wasted on a column whose cells nearly all differ, such as review text. An address keeps its
 * accents as they are encoded, since a server tells the two ways apart. Days repeat, once their times are dropped.
 */
export type Use = "coded" | "days" | "listed" | "address" | "unread";

/** `footers` are the row numbers of totals, and `unnamed` the numbers of filled columns with no header. Neither is read. */
export type Skipped = { footers: number[]; unnamed: number[] };

const FOOTER = /^((grand |sub)?totals?|sum|summe|gesamt|```):?$/i;

const TIME = /(?:T|,?(?<! ) +)\d{1,2}:\d\d.*$/s;
const WRITERS: Partial<Record<Use, typeof columnWriter>> = { listed: listWriter, days: dayWriter };

/** Finds a file's header. The rows are read when asked for, and only the columns that are wanted. */
export function openRows(source: SourceFile) {
  const { name: file } = source;
  const grid = gridOf(source);
  const { delimiter, header: headerCells } = grid;
  if (headerCells.length === 0) throw new InputError(`${file} is empty.`);
  if (headerCells.some(({ length }) => length > MAX_HEADER_LENGTH))
    throw noTable(file, `a column name is over ${MAX_HEADER_LENGTH} characters`);
  checkSize(file, 0, headerCells.length);
  const names = headerCells.map((cell) => cell.replaceAll(/\s+/g, " ").trim().normalize());
  const named = names.flatMap((name, place) => (name ? place : []));

  function read(progress: Progress, useOf = (_column: number): Use => "coded", mostRows = Infinity): Table & Skipped {
    const places = named.filter((_, column) => useOf(column) !== "unread");
    const uses = places.map((place) => useOf(named.indexOf(place)));
    const writers = places.map((place, at) => (WRITERS[uses[at]] ?? columnWriter)(names[place]));
    const nameless = names.flatMap((name, place) => (name ? [] : place));
    const unnamed = new Set<number>();
    const [rowNumbers, footers]: number[][] = [[], []];

    grid.eachRow(({ cells, number: rowNumber, done }) => {
      if (rowNumber % 4096 === 0) {
        checkSize(file, rowNumber, 0);
        progress(`Reading ${file}`, done);
      }
      if (cells.every(isBlank) || names.every((name, place) => name === cells[place]?.trim())) return true;
      if (isFooter(cells)) {
        footers.push(rowNumber);
        return true;
      }
      if (cells.length > names.length && !cells.slice(names.length).every(isBlank))
        throw new InputError(
          `${file}, row ${rowNumber}: there are more cells than column names. Put quotes around any text that holds "${delimiter}".`,
        );
      checkSize(file, rowNumbers.push(rowNumber), names.length);
      for (let at = 0; at < places.length; at++) writers[at].push(cells[places[at]]?.trim() ?? "");
      for (const place of nameless) if (!isBlank(cells[place] ?? "")) unnamed.add(place + 1);
      return rowNumbers.length < mostRows;
    });
    const columns = writers.map((writer, at) =>
      uses[at] === "address" || grid.isComposed ? writer.finish() : composed(writer.finish()),
    );
    return { file, delimiter, rowNumbers, columns, footers, unnamed: [...unnamed].toSorted((a, b) => a - b) };
  }

  return { file, tab: grid.tab, header: named.map((place) => names[place]), read };
}

function gridOf(source: SourceFile): Grid {
  const { name, grids, tab } = source;
  if (!grids) return readCsv(source);
  if (tab === undefined || grids[0].tab === undefined) return grids[0];
  const chosen = grids.find((grid) => keyOf(grid.tab ?? "") === keyOf(tab));
  if (!chosen) throw new InputError(`${name} has no tab named ${tab}. Choose from: ${tabsOf(source).join(", ")}.`);
  return chosen;
}

export function tabsOf({ grids = [] }: SourceFile): string[] {
  return grids.flatMap(({ tab }) => tab ?? []);
}

function listWriter(name: string): ReturnType<typeof columnWriter> {
  const values = [""];
  return {
    push: (cell) => void values.push(cell),
    finish: () => ({ name, values, codes: new Int32Array(values.length - 1).map((_, row) => row + 1) }),
  };
}

export function withoutTime(cell: string): string {
  const at = cell.search(TIME);
  return at < 0 ? cell : cell.slice(0, at);
}

function dayWriter(name: string): ReturnType<typeof columnWriter> {
  const writer = columnWriter(name);
  return { ...writer, push: (cell) => writer.push(withoutTime(cell)) };
}

/** An accent may be encoded with its letter or after it, and both are the same value. */
function composed(column: Column): Column {
  const differs = column.values.some((cell) => cell !== cell.normalize());
  return differs ? respelled(column, (cell) => cell.normalize()) : column;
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
