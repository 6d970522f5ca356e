import Papa from "papaparse";

/** What a spreadsheet may run as a formula (OWASP ASVS 1.2.10), and what would read as such a cell already guarded. */
// oxlint-disable-next-line no-control-regex
const NEEDS_GUARD = /^['\s]*[=+\-@＝＋－＠\t\r\0]/;

/** A table as CSV that Excel opens as UTF-8. Text that could become a formula gains an apostrophe; numbers stay numbers. */
export function spreadsheet(rows: (string | number)[][]): string {
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: NEEDS_GUARD })}\r\n`;
}

/** A cell of such a table as it was before it was guarded. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell;
}
