import { InputError } from "../../../../core/lib/inputError.ts";
import { checkSize, MAX_DEPTH, MAX_HEADER_LENGTH, MAX_ROW_LENGTH, ROW_LIMIT } from "../limits.ts";

/** One object a line. `{"a": {"b": 1}}` gives a column "a b", and an array gives a list. */
export function readJsonLines(file: string, text: string): Iterable<Map<string, string>> {
  return text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g).map(([, line], index) => {
    const fail = (problem: string) => new InputError(`${file}, line ${index + 1}: ${problem}`);
    const cells = new Map<string, string>();

    function flatten(value: unknown, name: string, depth: number): void {
      if (depth > MAX_DEPTH) throw fail(`the limit is ${MAX_DEPTH} levels of nesting.`);
      if (name.length > MAX_HEADER_LENGTH) throw fail(`a name is over ${MAX_HEADER_LENGTH} characters.`);
      if (Array.isArray(value)) for (const item of value) flatten(item, name, depth + 1);
      else if (typeof value === "object" && value !== null) {
        for (const [key, inner] of Object.entries(value)) flatten(inner, name ? `${name} ${key}` : key, depth + 1);
      } else {
        const cell = typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
        cells.set(name, cells.has(name) ? `${cells.get(name)}|${cell}` : cell);
        checkSize(file, 0, cells.size);
      }
    }

    if (line.trim() === "") return cells;
    const isObject = line.trimStart().startsWith("{");
    if (isObject && line.length > MAX_ROW_LENGTH) throw fail(`it is over ${ROW_LIMIT}.`);
    const record = isObject ? parse(line) : undefined;
    if (!record) throw fail("this is not one whole JSON object. JSON Lines has one object on each line.");
    flatten(record, "", 0);
    return cells;
  });
}

function parse(line: string): unknown {
  // Ids stay as written, even past the digits that a JavaScript number holds.
  const exactly = (_: string, value: unknown, context?: { source?: string }) =>
    Number.isInteger(value) && !Number.isSafeInteger(value) ? context?.source : value;
  try {
    return JSON.parse(line, /\d{16}/.test(line) ? exactly : undefined);
  } catch {
    return undefined;
  }
}
