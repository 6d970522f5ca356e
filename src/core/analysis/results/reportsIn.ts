import { checkOf, type VisitReport } from "../../../walk/visitReport.ts";

/** What a log may add to a report, to say that the visit led to an order. It holds for a whole list of reports. */
const ORDERED_MARK = "-ordered";

const REPORT = new RegExp(
  String.raw`(at1\.([\da-z]{8})\.([\da-z]{14})\.([\da-z]{1,4})\.([wfcb])([\dA-Za-z]{0,400}))\.([\da-z]{4})(?=((?: at1\.[\w.]{1,440}){0,20}${ORDERED_MARK})|)`,
  "g",
);

/** The whole reports in a text, whatever a collector has put around them. */
export function reportsIn(text: string): (VisitReport & { marked: boolean })[] {
  const reports = [];
  for (let match; (match = REPORT.exec(text));) {
    const [, checked, edition, visit, sequence, kind, body, check, mark] = match;
    if (checkOf(checked) === check)
      reports.push({ edition, visit, sequence: parseInt(sequence, 36), kind, body, marked: mark !== undefined });
  }
  return reports;
}

/** Whether a text has at least the start of a report. */
export function mentionsReport(text: string): boolean {
  return /at1\.[\da-z]{8}\./i.test(text);
}
