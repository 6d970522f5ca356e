import { listed, tally } from "../../../../core/lib/text.ts";
import { columnFor, type Sheet } from "../mapping/sheet.ts";
import { rowsNote } from "../report.ts";
import { firstFilled } from "../table.ts";
import type { Family } from "./families.ts";

/** Translation plugins export each product once for each language. The commonest is kept or, in a tie, the first. */
export function withoutTranslations(sheet: Sheet, all: Family[]): { families: Family[]; notes: string[] } {
  const column = columnFor(sheet, "language");
  const languages = all.map(({ own }) => firstFilled(column, own));
  const [main, ...others] = tally(languages.filter(Boolean))
    .toSorted((a, b) => b[1] - a[1] || languages.indexOf(a[0]) - languages.indexOf(b[0]))
    .map(([language]) => language);
  if (others.length === 0) return { families: all, notes: [] };
  const copies = all.filter((_, at) => others.includes(languages[at]));
  return {
    families: all.filter((_, at) => !others.includes(languages[at])),
    notes: [
      ...rowsNote(
        sheet,
        copies.map(({ own }) => own[0]),
        `skipped as a translated copy, in ${listed(others)}`,
      ),
      `The catalog is read in ${main}. For another language, export that one alone. If these are no copies, leave the column ${column?.name} out.`,
    ],
  };
}
