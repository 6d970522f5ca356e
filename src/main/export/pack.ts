import { type Packed, unpack } from "./unpack.ts";

/** A shorter list gains nothing from another form. */
const LONG = 8;
/** Printable ASCII that needs no escape in a string or a script element. The first `LAST` of them end a number. */
const DIGITS = "()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~ !#$%&'";
const LAST = 80;
/** Stand for an earlier text of the same row, and for that text as a shop would spell it in an address. */
const ECHOES = "\t\n\v\f\r\b";

/**
 * A JavaScript expression that gives `value` back, whatever its shape. It carries its own unpacker, so that the packing
 * is no part of the format, and costs the widget nothing.
 */
export function packedExpression(value: unknown): string {
  const packed = JSON.stringify([pack(JSON.parse(JSON.stringify(value))), DIGITS, LAST, ECHOES]);
  return `(${unpack.toString().replaceAll(/^\s+/gm, "")})(...${packed.replaceAll("<", "\\u003c")})`;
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
  return (list.length >= LONG && list.every(isObject) && table(list)) || [0, list.map(pack)];
}

/** As distances from the median, so that all lists share their commonest letters. */
function letters(numbers: number[]): Packed {
  const median = Int32Array.from(numbers).toSorted()[numbers.length >> 1];
  const more = DIGITS.length - LAST;
  const words = numbers.map((number) => {
    const distance = number < median ? 2 * (median - number) - 1 : 2 * (number - median);
    let word = DIGITS[distance % LAST];
    for (let high = Math.floor(distance / LAST); high > 0; high = Math.floor(high / more))
      word = DIGITS[LAST + (high % more)] + word;
    return word;
  });
  return [3, median, words.join("")];
}

/** A product's id, link and picture mostly repeat its name, so the column with the most words goes first. */
function table(rows: Record<string, unknown>[]): Packed | undefined {
  const keys = [...new Set(rows.flatMap(Object.keys))];
  if (keys.length === 0 || keys.length > rows.length) return undefined;
  const column = (key: string) => rows.map((row) => (Object.hasOwn(row, key) ? row[key] : undefined));
  const texts = new Map(
    keys.map((key) => [
      key,
      column(key)
        .filter((cell) => typeof cell === "string")
        .join(""),
    ]),
  );
  const spaces = new Map([...texts].map(([key, text]) => [key, text.split(" ").length]));
  const ordered = keys.toSorted((a, b) => (spaces.get(b) ?? 0) - (spaces.get(a) ?? 0));
  const columns = ordered.map(column);
  const echoing = ![...texts.values()].some((text) => ECHOES.split("").some((echo) => text.includes(echo)));
  const cells = columns.map((own, place) =>
    echoing
      ? own.map((cell, row) =>
          withEchoes(
            cell,
            columns.slice(0, place).map((earlier) => earlier[row]),
          ),
        )
      : own,
  );
  return [2, ordered, cells.map(packList), echoing];
}

function withEchoes(cell: unknown, earlier: unknown[]): unknown {
  if (typeof cell !== "string") return cell;
  const forms = earlier
    .slice(0, ECHOES.length / 2)
    .flatMap((text) => (typeof text === "string" ? [text, text.toLowerCase().replaceAll(/[^a-z\d]+/g, "-")] : ["", ""]))
    .map((form, at) => ({ form, echo: ECHOES[at] }))
    .filter(({ form }) => form.length > 1)
    .toSorted((a, b) => b.form.length - a.form.length);
  return forms.reduce((text, { form, echo }) => text.replaceAll(form, echo), cell);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isSmallInteger(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && Math.abs(value) < 2 ** 30;
}
