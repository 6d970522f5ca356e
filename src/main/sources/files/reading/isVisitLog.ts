import { mentionsReport } from "../../../../core/analysis/results/reportsIn.ts";
import { formatOf } from "../mapping/formats.ts";
import { guessRole, namesProducts } from "../mapping/guesses.ts";
import { type SourceFile, textOf } from "../sourceFile.ts";

const HEAD_BYTES = 1_000_000;
const HEADER_LENGTH = 10_000;

/** A log has no set form: it is any file with reports in it, but for an orders export, which may carry them too. */
export function isVisitLog({ bytes, role, visits }: SourceFile): boolean {
  if (visits || role) return visits === true;
  const head = textOf(bytes.subarray(0, HEAD_BYTES));
  if (!mentionsReport(head)) return false;
  const names = head.slice(0, HEADER_LENGTH).split(/[,;\t|"{}:\r\n]+/);
  return !formatOf(names, undefined) && !(guessRole(names) === "orders" && namesProducts(names));
}
