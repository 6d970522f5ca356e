/**
 * JSON, rearranged to compress well. Every list begins with its kind:
 * 0 a list, as it is; 1 an object, as keys and values; 2 a list of objects, as a column per key; 3 a list of whole
 * numbers, as `width` letters each; 4 a rising list, as its steps. A 5 stands for a key that an object lacks.
 */
type Packed =
  | string
  | number
  | boolean
  | null
  | [0, Packed[]]
  | [1, string[], Packed[]]
  | [2, string[], Packed[]]
  | [3, least: number, width: number, letters: string]
  | [4, Packed]
  | [5];

/** A shorter list gains nothing from another form. */
const LONG = 8;
/** Printable ASCII that needs no escape in a string or a script element. */
const DIGITS = "()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~ !#$%&'";

/**
 * A JavaScript expression that gives `value` back, whatever its shape. It carries its own unpacker, so that the packing
 * is no part of the format, and costs the widget nothing.
 */
export function packedExpression(value: unknown): string {
  const packed = JSON.stringify(pack(JSON.parse(JSON.stringify(value))));
  return `(${unpack.toString()})(${packed.replaceAll("<", "\\u003c")},${JSON.stringify(DIGITS)})`;
}

function pack(value: unknown): Packed {
  if (Array.isArray(value)) return packList(value);
  if (isObject(value)) return [1, Object.keys(value), Object.values(value).map(pack)];
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean" || value === null
    ? value
    : [5];
}

function packList(list: unknown[]): Packed {
  if (list.length >= LONG && list.every(isSmallInteger)) {
    const steps = list.map((number, at) => number - (at > 0 ? list[at - 1] : 0));
    return steps.every((step) => step >= 0) ? [4, letters(steps)] : letters(list);
  }
  if (list.length >= LONG && list.every(isObject)) {
    const keys = [...new Set(list.flatMap(Object.keys))];
    const column = (key: string) => list.map((row) => (Object.hasOwn(row, key) ? row[key] : undefined));
    if (keys.length > 0 && keys.length <= list.length) return [2, keys, keys.map((key) => packList(column(key)))];
  }
  return [0, list.map(pack)];
}

function letters(numbers: number[]): Packed {
  const least = numbers.reduce((a, b) => Math.min(a, b));
  const span = numbers.reduce((a, b) => Math.max(a, b)) - least;
  let width = 1;
  while (DIGITS.length ** width <= span) width++;
  // A run per digit: the high ones hardly vary, and apart from the low ones they all but vanish.
  const runs = Array.from({ length: width }, (_, place) =>
    numbers.map((number) => DIGITS[Math.floor((number - least) / DIGITS.length ** place) % DIGITS.length]).join(""),
  );
  return [3, least, width, runs.join("")];
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isSmallInteger(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && Math.abs(value) < 2 ** 31;
}

/** Runs in the shopper's browser from its own source text, so it may refer to nothing outside itself. */
function unpack(whole: Packed, digits: string): unknown {
  const worth = new Map(digits.split("").map((digit, value) => [digit, value]));
  const object = (keys: string[], values: unknown[]) =>
    Object.fromEntries(keys.map((key, at) => [key, values[at]]).filter(([, value]) => value !== undefined));
  const list = (packed: Packed): unknown[] => {
    const items = read(packed);
    return Array.isArray(items) ? items : [];
  };
  const read = (packed: Packed): unknown => {
    if (!Array.isArray(packed)) return packed;
    if (packed[0] === 0) return packed[1].map(read);
    if (packed[0] === 1) return object(packed[1], packed[2].map(read));
    if (packed[0] === 2) {
      const columns = packed[2].map(list);
      const row = (at: number) => columns.map((column) => column[at]);
      return columns[0].map((_, at) => object(packed[1], row(at)));
    }
    if (packed[0] === 3) {
      const [, least, width, text] = packed;
      const length = text.length / width;
      return Array.from({ length }, (_, at) => {
        let number = 0;
        for (let place = width; place--;) number = number * digits.length + (worth.get(text[place * length + at]) ?? 0);
        return least + number;
      });
    }
    let total = 0;
    return packed[0] === 4 ? list(packed[1]).map((step) => (total += Number(step))) : undefined;
  };
  return read(whole);
}
