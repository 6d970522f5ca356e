import { cellOf } from "../../core/shop/column.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { quietly } from "../../core/lib/progress.ts";
import { withDescriptions } from "../../core/publish/wording/describe.ts";
import { languagesOf, withLanguages } from "../../core/finder/languages.ts";
import { readReturnedSheet, type ReturnedSheet } from "../../core/publish/wording/returnedSheet.ts";
import { translated } from "../../core/publish/wording/translations.ts";
import { translatorSheet } from "../../core/publish/wording/translatorSheet.ts";
import { finderTexts } from "../../core/publish/wording/finderTexts.ts";
import { reworded } from "../../core/finder/wording.ts";
import { spreadsheet, unguarded } from "../export/spreadsheet.ts";
import { checkBytes } from "../sources/files/limits.ts";
import { openRows } from "../sources/files/reading/openRows.ts";
import { unpack } from "../sources/files/reading/openFile.ts";
import type { SourceFile } from "../sources/files/sourceFile.ts";
import { curate, type FinderRequest, openFinder } from "./finder.ts";

export const MAX_SHEET_MEGABYTES = 10;
const MAX_CELLS = 2_000_000;
const ROWS_LISTED = 50;

export type TranslationReport = Awaited<ReturnType<typeof takeTranslations>>;

/** CSV with every language or, for one translator, the first and `language`. */
export function fileForTranslator(request: FinderRequest, language?: string): string {
  const finder = openFinder(request);
  const languages = languagesOf(finder).filter((tag, place) => place === 0 || tag === (language ?? tag));
  return spreadsheet(translatorSheet(withDescriptions(finderTexts(finder).lines, finder), languages), {
    comingBack: true,
  });
}

/** Takes what a translator's file changes, as one step of undo, and says what became of each part. */
export async function takeTranslations(request: FinderRequest, file: SourceFile) {
  const sheet = await openReturnedSheet(file);
  const finder = openFinder(request);
  const { lines } = finderTexts(finder);
  const known = languagesOf(finder);
  const { written, translations, unmatched, refused, ...rest } = readReturnedSheet(sheet, lines, known);
  const byLanguage = Map.groupBy(translations, ({ language }) => language);
  const added = [...byLanguage.keys()].filter((language) => !known.includes(language));
  if (written.length + translations.length > 0) {
    curate(request, "Import translations", (curation) => ({
      ...(added.length > 0 && withLanguages([...new Set([...languagesOf({ ...finder, curation }), ...added])])),
      ...reworded(curation, ...written),
      ...translated(curation, lines, translations),
    }));
  }
  const listed = <Row>(rows: Row[]) => ({ count: rows.length, rows: rows.slice(0, ROWS_LISTED) });
  return {
    ...rest,
    taken: [
      ...(written.length > 0 ? [{ language: known[0], count: written.length }] : []),
      ...[...byLanguage].map(([language, { length }]) => ({ language, count: length })),
    ],
    added,
    unmatched: listed(unmatched),
    refused: listed(refused),
  };
}

export async function openReturnedSheet(file: SourceFile): Promise<ReturnedSheet> {
  const [table, ...others] = await unpack([file]);
  if (others.length > 0) throw new InputError(`${file.name} holds several tables. Bring them in one at a time.`);
  checkBytes(table.name, table.bytes.length, MAX_SHEET_MEGABYTES);
  const csv = openRows(table);
  const { columns, rowNumbers } = csv.read(quietly, undefined, MAX_CELLS / csv.header.length + 1);
  if (rowNumbers.length * columns.length > MAX_CELLS)
    throw new InputError(`${table.name} is over the limit of ${MAX_CELLS / 1e6} million cells.`);
  return {
    file: file.name,
    header: columns.map(({ name }) => name),
    rows: rowNumbers.map((number, row) => ({ number, cells: columns.map((column) => unguarded(cellOf(column, row))) })),
  };
}
