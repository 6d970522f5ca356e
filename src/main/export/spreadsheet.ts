import Papa from "papaparse";

/** What a spreadsheet may run as a formula (OWASP ASVS 1.2.10), and what would read as such a cell already guarded. */
// oxlint-disable-next-line no-control-regex
const FORMULA = /^['\s]*[=+\-@＝＋－＠\t\r\0]/;

/** Those, and what a spreadsheet would change on saving: "1-2" as a date, "007" as 7. */
const REWRITTEN = new RegExp(`${FORMULA.source}|^(?=.*\\d)\\P{L}+$|^'*(true|false)$`, "iu");

/** A spreadsheet that expects semicolons or tabs ignores our quotes, and starts a cell at each of them and each line. */
const INNER_FORMULA = /(?<=[;\t\r\n])(?=['" ]*[=+\-@＝＋－＠])/g;
const INNER_GUARD = /(?<=[;\t\r\n])'(?=['" ]*[=+\-@＝＋－＠])/g;

/**
 * A table as CSV that Excel opens as UTF-8. Text that could become a formula gains an apostrophe; numbers stay numbers.
 * In a table that is `comingBack`, so does text that would not survive being saved again.
 */
export function spreadsheet(rows: (string | number)[][], { comingBack = false } = {}): string {
  const guarded = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? cell.replaceAll(INNER_FORMULA, "'") : cell)),
  );
  return `\uFEFF${Papa.unparse(guarded, { escapeFormulae: comingBack ? REWRITTEN : FORMULA })}\r\n`;
}

/** A cell of a table that has come back, as it was before it was guarded. */
export function unguarded(cell: string): string {
  return (cell.startsWith("'") && REWRITTEN.test(cell.slice(1)) ? cell.slice(1) : cell).replaceAll(INNER_GUARD, "");
}
