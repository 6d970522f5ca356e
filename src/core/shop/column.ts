/** A column of cells, with each distinct text held once. Code 0 is the empty cell. */
export type Column = { name: string; values: string[]; codes: Int32Array };

export function cellOf(column: Column, row: number): string {
  return column.values[column.codes[row]];
}

/** How many rows hold each value. */
export function valueCounts({ values, codes }: Column): Int32Array {
  const counts = new Int32Array(values.length);
  for (let row = 0; row < codes.length; row++) counts[codes[row]]++;
  return counts;
}

/** Builds a column cell by cell. */
export function columnWriter(name: string) {
  const known = new Map([["", 0]]);
  let codes = new Int32Array(64);
  let rows = 0;
  return {
    push(cell: string): void {
      let code = known.get(cell);
      if (code === undefined) {
        code = known.size;
        known.set(cell, code);
      }
      if (rows === codes.length) {
        const grown = new Int32Array(2 * rows);
        grown.set(codes);
        codes = grown;
      }
      codes[rows++] = code;
    },
    finish: (): Column => ({ name, values: [...known.keys()], codes: codes.slice(0, rows) }),
  };
}

export function columnOf(name: string, cells: Iterable<string>): Column {
  const writer = columnWriter(name);
  for (const cell of cells) writer.push(cell);
  return writer.finish();
}

/** The given rows, in the given order; a row that the column lacks is empty. */
export function takeRows<T extends Column>(column: T, rows: Int32Array): T {
  const codes = new Int32Array(rows.length);
  for (let index = 0; index < rows.length; index++)
    if (rows[index] < column.codes.length) codes[index] = column.codes[rows[index]];
  return { ...column, codes };
}

/** The column with each cell rewritten. Cells that become the same share a code. */
export function respelled(column: Column, rewrite: (cell: string) => string): Column {
  const rewritten = columnOf(column.name, column.values.map(rewrite));
  return { ...rewritten, codes: column.codes.map((code) => rewritten.codes[code]) };
}
