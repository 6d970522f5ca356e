import { filledCells, MOSTLY, rowsIn } from "../../../../core/shop/attribute.ts";
import { readAmount } from "../../../../core/shop/cells.ts";
import type { Column } from "../../../../core/shop/column.ts";
import { cellError, type Table } from "../table.ts";

/** Whether a column is meant to hold numbers. With "maybe", its cells decide. */
export type Numeric = "yes" | "maybe" | "no";

type Mark = "point" | "comma";

/** A cell as the plain number it would be under each decimal mark that fits it. */
type Readings = Partial<Record<Mark, string>>;

const PARTS =
  /^'?([-−+]?)([A-Z]{0,2}\p{Sc}|[A-Z]{3}(?=\s))?\s?([-−]?)([\d.,]*\d(?:[\d.,\s'’]*\d)?)([eE][-+]?\d{1,2})?(\D*)$/u;
const DIGITS: Record<Mark, RegExp> = {
  point: /^(\d*|[1-9]\d{0,2}(?:,\d\d)*(?:[,\s'’]\d{3})+)(?:\.(\d+))?$/,
  comma: /^(\d*|[1-9]\d{0,2}(?:[.\s'’]\d{3})+)(?:,(\d+))?$/,
};

/**
 * Respells the number columns with a decimal point and no grouping: "1.299,00 €" becomes "1299 €". Whether "1.234" is
 * above a thousand is settled by its column, then by the other columns, then by the file being comma-separated.
 */
export function withPlainNumbers(table: Table, holdsNumbers: (column: Column, place: number) => Numeric): Table {
  const readings = table.columns.map((column, place) => numberReadings(column, holdsNumbers(column, place)));
  const ofFile =
    agreedMark(readings.flatMap((cells) => cells ?? [])) ?? (table.delimiter === "," ? "point" : undefined);

  const columns = table.columns.map((column, index) => {
    const cells = readings[index];
    if (!cells) return column;
    const mark = marksShown(cells).size > 0 ? agreedMark(cells) : ofFile;
    const values = cells.map(({ point, comma }, code) => {
      const cell = column.values[code];
      if (!point || !comma || point === comma) return point ?? comma ?? cell;
      if (mark) return mark === "point" ? point : comma;
      throw cellError(
        table,
        column,
        cell,
        `could be ${point} or ${comma}. Save it with two decimals, or with no thousands separator.`,
      );
    });
    return { ...column, values };
  });
  return { ...table, columns };
}

function numberReadings(column: Column, numeric: Numeric): Readings[] | undefined {
  if (numeric === "no") return undefined;
  const readings = new Map(column.values.map((cell) => [cell, readingsOf(cell)]));
  const cells = filledCells(column);
  const numbers = cells.filter(({ cell }) => Object.keys(readings.get(cell) ?? {}).length > 0);
  return numeric === "yes" || rowsIn(numbers) >= MOSTLY * rowsIn(cells) ? [...readings.values()] : undefined;
}

function readingsOf(cell: string): Readings {
  const parts = cell.length <= 40 && PARTS.exec(cell.replaceAll(/[０-９．，]/g, (wide) => wide.normalize("NFKC")));
  if (!parts) return {};
  const [, sign, symbol = "", innerSign, digits, exponent = "", after] = parts;
  const minus = /[-−]/.test(sign + innerSign) ? "-" : "";
  const readings: Readings = {};
  for (const mark of ["point", "comma"] as const) {
    const match = DIGITS[mark].exec(digits);
    if (!match || /^0\d/.test(digits)) continue;
    const amount = Number(`${match[1].replaceAll(/\D/g, "")}.${match[2] ?? 0}${exponent}`);
    const spelled = /e/.test(String(amount)) ? amount.toFixed(20) : String(amount);
    const plain = minus + symbol.replace(/^[A-Z]{3}$/, "$& ") + spelled + after.replace(/\s/, " ");
    if (readAmount(plain)) readings[mark] = plain;
  }
  return readings;
}

/** The marks that some cell can only be read with. */
function marksShown(cells: Readings[]): Set<Mark> {
  return new Set(
    cells.flatMap(({ point, comma }): Mark[] => (point && !comma ? ["point"] : comma && !point ? ["comma"] : [])),
  );
}

function agreedMark(cells: Readings[]): Mark | undefined {
  const [mark, other] = marksShown(cells);
  return other ? undefined : mark;
}
