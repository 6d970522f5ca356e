import Papa from "papaparse";
import { checkBytes, checkSize, MAX_DOCUMENT_MEGABYTES } from "../limits.ts";
import { type SourceFile, textOf } from "../sourceFile.ts";
import { mentionsReport } from "../../../../core/analysis/results/reportsIn.ts";
import { fileFormatOf } from "../mapping/formats.ts";
import { guessRole, namesProducts } from "../mapping/guesses.ts";

const BATCH = 1000;

/**
 * Turns workbooks, zips, feeds and JSON Lines into CSV files, and marks logs of visits, which come last. Each parser is
 * loaded only when a file needs it.
 */
export async function unpack(files: SourceFile[]): Promise<SourceFile[]> {
  const unpacked: SourceFile[] = [];
  for (const file of files) {
    if (isZip(file)) {
      const { unzip } = await import("./readZip.ts");
      for (const member of await unzip(file)) unpacked.push(await asCsv(member));
    } else unpacked.push(await asCsv(file));
  }
  return unpacked.toSorted((a, b) => Number(!b.visits) - Number(!a.visits));
}

function isZip({ bytes }: SourceFile): boolean {
  return Buffer.from(bytes.subarray(0, 4)).equals(Buffer.from("PK\x03\x04"));
}

async function asCsv(file: SourceFile): Promise<SourceFile> {
  if (isVisitLog(file)) return { ...file, visits: true };
  const start = textOf(file.bytes.subarray(0, 1000)).trimStart();
  const isFeed = /^<(\?xml|!|rss|feed|html)/i.test(start);
  if (!isFeed && !/^(\[\s*)?\{\s*["}]/.test(start) && !/\.(jsonl?|ndjson)$/i.test(file.name)) return file;
  checkBytes(file.name, file.bytes.length, MAX_DOCUMENT_MEGABYTES);
  const read = isFeed ? (await import("./readFeed.ts")).readFeed : (await import("./readJsonLines.ts")).readJsonLines;
  return { ...file, bytes: csvOf(file.name, read(file.name, textOf(file.bytes))), headerless: true };
}

/** A record is not kept. So a row ends with the last column known by then, which the reader of CSV allows. */
function csvOf(file: string, records: Iterable<Map<string, string>>): Uint8Array {
  const header = new Set<string>();
  const [parts, rows]: [Buffer[], string[][]] = [[], []];
  const linesOf = (some: string[][]) => Buffer.from(`${Papa.unparse(some)}\r\n`);
  let count = 0;
  for (const record of records) {
    for (const name of record.keys()) header.add(name);
    checkSize(file, ++count, header.size);
    if (rows.length === BATCH) parts.push(linesOf(rows.splice(0)));
    rows.push(Array.from(header, (name) => record.get(name) ?? ""));
  }
  return Buffer.concat([linesOf([[...header]]), ...parts, linesOf(rows)]);
}

const HEAD_BYTES = 1_000_000;
const HEADER_LENGTH = 10_000;

/** A log has no set form: it is any file with reports in it, but for an orders export, which may carry them too. */
export function isVisitLog({ bytes, role, visits }: SourceFile): boolean {
  if (visits || role) return visits === true;
  const head = textOf(bytes.subarray(0, HEAD_BYTES));
  if (!mentionsReport(head)) return false;
  const names = head.slice(0, HEADER_LENGTH).split(/[,;\t|"{}:\r\n]+/);
  return !fileFormatOf(names, undefined) && !(guessRole(names) === "orders" && namesProducts(names));
}
