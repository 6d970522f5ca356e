import { readTrail } from "../../../core/publish/edition.ts";
import { mentionsReport, reportsIn } from "../../../core/analysis/results/reportsIn.ts";
import { KINDS, shortKey } from "../../../walk/visitReport.ts";
import { editionLookup, type StoredEdition } from "../../store/editions.ts";
import { rowsById } from "../../store/ids.ts";
import type { Project } from "../../store/project.ts";
import type { ReportedVisit } from "../../store/visits.ts";
import { numberedRowsNote } from "../../sources/files/report.ts";

type Report = ReturnType<typeof reportsIn>[number];

const FAULTS = {
  damaged: "with a finder's report that is damaged or cut short, which was skipped",
  foreign: "with a report from a finder that this project did not export, which was skipped",
  product: "with a click on a product that is not in the catalog, which was skipped",
};

/** Reads reports from a log's lines or an order's notes. What cannot be read for certain is counted, never guessed. */
export function reportReader(project: Project, logged: boolean) {
  const editionOf = editionLookup(project);
  const possible = new Map<string, boolean>();
  const faults = new Map(Object.values(FAULTS).map((fault): [string, number[]] => [fault, []]));
  let products: Map<string, [string, number][]> | undefined;

  function productOf(key: string): number | undefined {
    const fitting = (products ??= Map.groupBy(rowsById(project, "products"), ([id]) => shortKey(id))).get(key);
    return fitting?.length === 1 ? fitting[0][1] : undefined;
  }

  function isPossible({ row, edition }: StoredEdition, trail: string): boolean {
    const key = `${row} ${trail}`;
    const answer = possible.get(key) ?? (/^([\da-z]+[A-Z]+)*$/.test(trail) && readTrail(edition, trail) !== undefined);
    possible.set(key, answer);
    return answer;
  }

  /** Gives what is wrong with the report, if anything. */
  function add(report: Report, visits: Map<string, ReportedVisit>): string | undefined {
    const { visit: id, sequence, kind, body, marked } = report;
    const stored = editionOf(report.edition);
    if (!stored) return FAULTS.foreign;
    const hasTrail = kind === KINDS.walking || kind === KINDS.finished;
    if (hasTrail && !isPossible(stored, body)) return FAULTS.damaged;

    let reported = visits.get(id + stored.row);
    if (!reported) {
      reported = { edition: stored.row, id, sequence: -1, trail: "", finished: false, logged, marked, products: [] };
      visits.set(id + stored.row, reported);
    }
    reported.marked ||= marked;
    if (hasTrail) {
      const finished = kind === KINDS.finished;
      // A copied tab can give two reports one number. The store breaks the tie in the same way.
      const wins = body === reported.trail ? finished : body > reported.trail;
      if (sequence > reported.sequence || (sequence === reported.sequence && wins))
        Object.assign(reported, { sequence, trail: body, finished });
      return undefined;
    }
    const product = productOf(body);
    if (product === undefined) return FAULTS.product;
    reported.products.push({ action: kind === KINDS.carted ? "carted" : "clicked", product });
    return undefined;
  }

  return {
    /** Adds what a text says to `visits`, and says whether it held any report, readable or not. */
    read(text: string, row: number, visits: Map<string, ReportedVisit>): boolean {
      const reports = reportsIn(text);
      if (reports.length === 0 && !mentionsReport(text)) return false;
      for (const fault of reports.length > 0 ? reports.map((report) => add(report, visits)) : [FAULTS.damaged]) {
        const rows = fault === undefined ? undefined : faults.get(fault);
        if (rows && rows.at(-1) !== row) rows.push(row);
      }
      return true;
    },
    notes: () => [...faults].flatMap(([fault, rows]) => numberedRowsNote(rows, fault)),
  };
}
