import { respelled } from "../../../../core/shop/column.ts";
import { DAY, isoDate } from "../../../../core/lib/days.ts";
import { MONTHS } from "../../../../core/questions/columnWording.ts";
import { columnFor, type Sheet } from "./sheet.ts";
import { cellError, cellReader } from "../table.ts";

const TIME = /(?:T|,?(?<! ) +)\d{1,2}:\d\d.*$/s;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/**
 * Reads the date column as YYYY-MM-DD. The column as a whole says whether the day or the month comes first; where it
 * does not, the layout must.
 */
export function dateReader(sheet: Sheet): (row: number) => string | null {
  const column = columnFor(sheet, "date");
  if (!column) return () => null;
  const days = respelled(column, (cell) => cell.replace(TIME, ""));
  const readings = new Map(days.values.map((day) => [day, readingsOf(day.toLowerCase().replace(WEEKDAY, ""))]));
  const all = [...readings.values()];
  const someDayFirst = all.some((reading) => reading.dayFirst && !reading.monthFirst);
  const someMonthFirst = all.some((reading) => reading.monthFirst && !reading.dayFirst);
  const dayFirst = someDayFirst === someMonthFirst ? (someDayFirst ? undefined : sheet.layout.dayFirst) : someDayFirst;

  const read = (day: string) => {
    const reading = readings.get(day) ?? {};
    if (!reading.dayFirst || !reading.monthFirst || reading.dayFirst === reading.monthFirst)
      return reading.dayFirst ?? reading.monthFirst;
    if (dayFirst !== undefined) return dayFirst ? reading.dayFirst : reading.monthFirst;
    const cure = someDayFirst
      ? "The column mixes both orders: write dates as year-month-day."
      : "Say whether the day or the month comes first.";
    throw cellError(sheet, days, day, `could be ${reading.dayFirst} or ${reading.monthFirst}. ${cure}`);
  };
  return cellReader(sheet, days, read, "a date, such as 2026-03-31");
}

function readingsOf(day: string): { dayFirst?: string; monthFirst?: string } {
  const either = (date: string | undefined) => ({ dayFirst: date, monthFirst: date });
  if (/^\d{5}(\.\d+)?$/.test(day)) return either(isoDate(new Date(SPREADSHEET_EPOCH + Math.floor(Number(day)) * DAY)));

  const parts =
    day
      .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3")
      .replace(/(?<=\d)(st|nd|rd|th)\b/, "")
      .match(/\d+|[a-z]+/g) ?? [];
  if (parts.length !== 3) return {};
  const [first, second, third] = parts;
  if (first.length === 4 && /\d/.test(first)) return either(dateOf(first, second, third));
  if (/[a-z]/.test(first)) return either(dateOf(third, first, second));
  // With dots, the day always comes first.
  if (/[a-z]/.test(second) || day.includes(".")) return either(dateOf(third, second, first));
  return { dayFirst: dateOf(third, second, first), monthFirst: dateOf(third, first, second) };
}

function dateOf(year: string, month: string, day: string): string | undefined {
  const monthIndex = /\d/.test(month)
    ? Number(month) - 1
    : MONTHS.findIndex((name) => month.length >= 3 && name.startsWith(month));
  const date = new Date(Date.UTC(Number(year.length === 2 ? `20${year}` : year), monthIndex, Number(day)));
  const exists = date.getUTCMonth() === monthIndex && date.getUTCDate() === Number(day) && /^(\d\d){1,2}$/.test(year);
  return exists ? isoDate(date) : undefined;
}
