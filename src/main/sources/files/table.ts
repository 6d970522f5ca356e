import { isUnknown } from "../../../core/shop/cells.ts";
import type { Column } from "../../../core/shop/column.ts";
import { InputError } from "../../../core/lib/inputError.ts";
import type { Progress } from "../../../core/lib/progress.ts";
import { keyOf } from "../../../core/lib/text.ts";

/** A file's cells. `rowNumbers` are the ones a spreadsheet shows, for messages. */
export type Table = { file: string; delimiter: string; columns: Column[]; rowNumbers: number[] };

export function findColumn({ columns }: Table, ...names: string[]): Column | undefined {
  return names.flatMap((wanted) => columns.find(({ name }) => keyOf(name) === keyOf(wanted)) ?? []).at(0);
}

/** A column of ids, filled on every row. */
export function idColumn(table: Table, name: string): Column {
  const column = findColumn(table, name);
  if (!column) {
    throw new InputError(
      `${table.file} has no ${name} column. Its columns are: ${table.columns.map((other) => other.name).join(", ")}.`,
    );
  }
  const empty = column.codes.indexOf(0);
  if (empty >= 0) throw emptyCellError(table, empty, name);
  return column;
}

export function checkDistinctNames(file: string, columns: { name: string }[]): void {
  const keys = columns.map(({ name }) => keyOf(name));
  const twice = columns.find((_, place) => keys.indexOf(keys[place]) < place);
  if (twice) throw new InputError(`${file} has two columns named ${twice.name}. Rename or delete one.`);
}

export function rowError({ file, rowNumbers }: Table, row: number, problem: string): InputError {
  return new InputError(`${file}, row ${rowNumbers[row]}: ${problem}`);
}

export function emptyCellError(table: Table, row: number, column = "A cell"): InputError {
  return rowError(table, row, `${column} is empty. Fill it in or delete the row.`);
}

export function cellError(table: Table, column: Column, cell: string, problem: string): InputError {
  const row = column.codes.findIndex((code) => column.values[code] === cell);
  return rowError(table, row, `"${cell.slice(0, 60)}" in the column ${column.name} ${problem}`);
}

/** Reads an optional column, each distinct cell once. An empty cell is `null`; one that `read` declines is an error. */
export function cellReader<T>(
  table: Table,
  column: Column | undefined,
  read: (cell: string) => T | undefined,
  expected: string,
): (row: number) => T | null {
  if (!column) return () => null;
  const byValue = column.values.map((cell) => {
    const value = isUnknown(cell) ? null : read(cell);
    if (value === undefined) throw cellError(table, column, cell, `is not ${expected}.`);
    return value;
  });
  return (row) => byValue[column.codes[row]];
}

/** Leaves out rows that repeat an earlier one whole. The same id with other cells is an error. */
export function distinctRows<T extends Table>(table: T, ids: Column): T {
  const firstRow = new Int32Array(ids.values.length).fill(-1);
  const repeats = new Set<number>();
  ids.codes.forEach((code, row) => {
    if (code === 0) return;
    const first = firstRow[code];
    if (first < 0) firstRow[code] = row;
    else if (table.columns.every(({ codes }) => codes[row] === codes[first])) repeats.add(row);
    else throw cellErrorAt(row, first);
  });
  return withoutRows(table, repeats);

  function cellErrorAt(row: number, first: number): InputError {
    const id = ids.values[ids.codes[row]];
    return rowError(
      table,
      row,
      `${ids.name} "${id}" is also on row ${table.rowNumbers[first]}, with other values. Keep one of them.`,
    );
  }
}

export function withoutRows<T extends Table>(table: T, rows: Set<number>): T {
  if (rows.size === 0) return table;
  const kept = (_: number, row: number) => !rows.has(row);
  return {
    ...table,
    columns: table.columns.map((column) => ({ ...column, codes: column.codes.filter(kept) })),
    rowNumbers: table.rowNumbers.filter(kept),
  };
}

/** Each row's index, with progress now and then. */
export function* eachRow({ file, rowNumbers }: Table, progress: Progress): Generator<number> {
  for (let row = 0; row < rowNumbers.length; row++) {
    if (row % 4096 === 0) progress(`Saving ${file}`, row / rowNumbers.length);
    yield row;
  }
}

/** The first cell among these rows that is not empty. */
export function firstFilled(column: Column | undefined, rows: number[]): string {
  const row = column && rows.find((each) => column.codes[each] > 0);
  return column && row !== undefined ? column.values[column.codes[row]] : "";
}
