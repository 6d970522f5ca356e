type List = [kind: 0, items: Packed[]];
type Entries = [kind: 1, keys: string[], values: Packed[]];
/** A list of objects. Where it is `echoing`, a text may hold letters that stand for earlier texts of its row. */
type Table = [kind: 2, keys: string[], columns: Packed[], echoing: boolean];
type WholeNumbers = [kind: 3, median: number, letters: string];
type Rising = [kind: 4, steps: Packed];
/** In a table, a key that one object lacks. */
type Absent = [kind: 5];

/** JSON, rearranged to compress well. It has no object literal, in which `__proto__` would be no plain key. */
export type Packed = string | number | boolean | null | List | Entries | Table | WholeNumbers | Rising | Absent;

/** Runs in the shopper's browser from its own source text, so it may refer to nothing outside itself. */
export function unpack(whole: Packed, digits: string, last: number, echoes: string): unknown {
  const object = (keys: string[], values: unknown[]) =>
    Object.fromEntries(keys.map((key, at) => [key, values[at]]).filter(([, value]) => value !== undefined));
  const list = (packed: Packed): unknown[] => {
    const items = read(packed);
    return Array.isArray(items) ? items : [];
  };
  const echo = new RegExp(`[${echoes}]`, "g");
  const echoed = (row: unknown[], cell: unknown) => {
    const spelt = (letter: string) => {
      const at = echoes.indexOf(letter);
      const text = String(row[at >> 1]);
      return at % 2 ? text.toLowerCase().replaceAll(/[^a-z\d]+/g, "-") : text;
    };
    row.push(typeof cell === "string" ? cell.replaceAll(echo, spelt) : cell);
    return row;
  };
  const numbers = (median: number, letters: string) => {
    const all: number[] = [];
    let high = 0;
    for (const letter of letters) {
      const digit = digits.indexOf(letter);
      const distance = high * last + digit;
      if (digit < last) all.push(median + (distance % 2 ? -(distance + 1) / 2 : distance / 2));
      high = digit < last ? 0 : high * (digits.length - last) + digit - last;
    }
    return all;
  };
  const read = (packed: Packed): unknown => {
    if (!Array.isArray(packed)) return packed;
    if (packed[0] === 0) return packed[1].map(read);
    if (packed[0] === 1) return object(packed[1], packed[2].map(read));
    if (packed[0] === 2) {
      const columns = packed[2].map(list);
      return columns[0].map((_, at) => {
        const row = columns.map((column) => column[at]);
        return object(packed[1], packed[3] ? row.reduce(echoed, []) : row);
      });
    }
    if (packed[0] === 3) return numbers(packed[1], packed[2]);
    let total = 0;
    return packed[0] === 4 ? list(packed[1]).map((step) => (total += Number(step))) : undefined;
  };
  return read(whole);
}
