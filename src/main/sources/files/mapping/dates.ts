import { respelled } from "../../../../core/shop/column.ts";
import { DAY, isoDate } from "../../../../core/lib/days.ts";
import { range } from "../../../../core/lib/numbers.ts";
import { searchKey } from "../../../../core/lib/text.ts";
import { withoutTime } from "../reading/openRows.ts";
import { rowsNote } from "../report.ts";
import { columnFor, type Sheet } from "./sheet.ts";
import { cellError, cellReader } from "../table.ts";

const WEEKDAY = /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? |[a-z .]+,? (?=\d\d?\.? [a-z]+\.? \d{4}$))/;
const LANGUAGES = ["en", "de", "fr", "es", "pt", "it", "nl", "sv", "da"];
/** Each month's names, without accents. */
const MONTHS = range(12).map((month) =>
  LANGUAGES.map((language) =>
    searchKey(new Date(Date.UTC(2000, month)).toLocaleString(language, { month: "long", timeZone: "UTC" })),
  ),
);
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/**
 * Reads the date column as YYYY-MM-DD. The column as a whole says whether the day or the month comes first; where it
 * does not, the layout must.
 */
export function readDates(sheet: Sheet) {
  const column = columnFor(sheet, "date") ?? { name: "", values: [""], codes: new Int32Array(sheet.rowNumbers.length) };
  const days = respelled(column, withoutTime);
  const readings = new Map(days.values.map((day) => [day, readingsOf(day)]));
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
  const dateOn = cellReader(sheet, days, read, "a date, such as 2026-03-31");
  const swapped = all.map((each) =>
    each.dayFirst === each.monthFirst ? null : ((dayFirst ? each.monthFirst : each.dayFirst) ?? null),
  );
  const provenOrder = someDayFirst === someMonthFirst ? undefined : someDayFirst;
  const assumed = provenOrder === undefined && swapped.some(Boolean);
  return {
    dateOn,
    /** The other date that the row's cell could be read as, if any. */
    swappedOn: (row: number) => swapped[days.codes[row]],
    /** Whether the day comes first, if the column itself shows it. */
    provenOrder,
    notes: rowsNote(
      sheet,
      assumed ? range(days.codes.length).filter((row) => swapped[days.codes[row]]) : [],
      `with a date that was read with the ${dayFirst ? "day" : "month"} first, though the file does not show which comes first`,
    ),
  };
}

function readingsOf(cell: string): { dayFirst?: string; monthFirst?: string } {
  const day = searchKey(cell).replaceAll(" de ", " ").replace(WEEKDAY, "");
  const either = (date: string | undefined) => ({ dayFirst: date, monthFirst: date });
  if (/^\d{5}(\.\d+)?$/.test(day)) return either(isoDate(new Date(SPREADSHEET_EPOCH + Math.floor(Number(day)) * DAY)));

  const parts =
    day
      .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3")
      .replace(/(?<=\d)(st|nd|rd|th|er)\b/, "")
      .match(/\d+|[a-z]+/g) ?? [];
  if (parts.length !== 3) return {};
  const [first, second, third] = parts;
  if (first.length === 4 && /\d/.test(first)) return either(dateOf(first, second, third));
  if (/[a-z]/.test(first)) return either(dateOf(third, first, second));
  // With dots, the day always comes first.
  if (/[a-z]/.test(second) || day.includes(".")) return either(dateOf(third, second, first));
  return { dayFirst: dateOf(third, second, first), monthFirst: dateOf(third, first, second) };
}

/** -1 unless it begins the names of one month only: "jui" may be juin or juillet. */
function monthNamed(word: string): number {
  const start = word.replace(/^(mrz|maerz|mrt)$/, "mar");
  const [month = -1, other] = range(12).filter((each) => MONTHS[each].some((name) => name.startsWith(start)));
  return start.length >= 3 && other === undefined ? month : -1;
}

function dateOf(year: string, month: string, day: string): string | undefined {
  const monthIndex = /\d/.test(month) ? Number(month) - 1 : monthNamed(month);
  const date = new Date(Date.UTC(Number(year.length === 2 ? `20${year}` : year), monthIndex, Number(day)));
  const exists = date.getUTCMonth() === monthIndex && date.getUTCDate() === Number(day) && /^(\d\d){1,2}$/.test(year);
  return exists ? isoDate(date) : undefined;
}
