import type { Progress } from "../../../core/lib/progress.ts";
import type { Project } from "../../store/project.ts";
import { type ReportedVisit, visitWriter } from "../../store/visits.ts";
import { checkSize } from "../../sources/files/limits.ts";
import { numberedRowsNote, type ImportOutcome, unnamed } from "../../sources/files/report.ts";
import { type SourceFile, textOf } from "../../sources/files/sourceFile.ts";
import { reportReader } from "./visitReports.ts";

/** Neither empty nor a comment, with which GA4 opens its exports. */
const HOLDS_DATA = /^[\s",;]*[^\s",;#]/;

/** Only the reports are read, so whatever else a collector keeps, such as addresses, never enters the project. */
export function importVisitLog(
  project: Project,
  file: SourceFile,
  progress: Progress,
): ImportOutcome & { rows: number } {
  const text = textOf(file.bytes);
  const reader = reportReader(project, true);
  const visits = new Map<string, ReportedVisit>();
  const junk: number[] = [];
  const lines = /([^\r\n]*)\r*\n?/y;
  let [number, rows, hasHeader] = [0, 0, false];
  for (let match; lines.lastIndex < text.length && (match = lines.exec(text));) {
    checkSize(file.name, ++number, 0);
    if (number % 4096 === 0) progress(`Reading ${file.name}`, (0.7 * lines.lastIndex) / text.length);
    const [, line] = match;
    if (reader.read(line, number, visits)) rows++;
    else if (HOLDS_DATA.test(line)) {
      // The first such line, before any report, is a header.
      if (rows > 0 || hasHeader) junk.push(number);
      hasHeader = true;
    }
  }

  const save = visitWriter(project);
  const counts = { added: 0, changed: 0, done: 0 };
  for (const reported of visits.values()) {
    if (counts.done++ % 4096 === 0) progress(`Saving ${file.name}`, 0.7 + (0.3 * counts.done) / visits.size);
    const { added, changed } = save(reported);
    if (changed) counts[added ? "added" : "changed"]++;
  }
  return {
    rows: rows + junk.length,
    kept: visits.size,
    changes: { added: unnamed(counts.added), changed: unnamed(counts.changed), gone: unnamed(0) },
    notes: [
      ...(rows === 0 ? ["It holds no report from a finder. A report is one word that begins with “at1.”"] : []),
      ...numberedRowsNote(junk, "skipped for holding no report from a finder"),
      ...reader.notes(),
    ],
    unmatched: [],
  };
}
