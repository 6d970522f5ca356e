import { checkBytes, MAX_DOCUMENT_MEGABYTES } from "../limits.ts";
import { type SourceFile, textOf } from "../sourceFile.ts";
import { mentionsReport } from "../../../../core/analysis/results/reportsIn.ts";
import { fileFormatOf } from "../mapping/formats.ts";
import { guessRole, namesProducts } from "../mapping/guesses.ts";
import { gridOfRecords, type NamedCells } from "./grid.ts";

/**
 * Finds the tables in workbooks, zips, feeds and JSON, and marks logs of visits, which come last. Each parser is
 * loaded only when a file needs it.
 */
export async function unpack(files: SourceFile[]): Promise<SourceFile[]> {
  const unpacked: SourceFile[] = [];
  for (const file of files) {
    if (isZip(file)) {
      const { unzip } = await import("./readZip.ts");
      for (const member of await unzip(file)) unpacked.push(await opened(member));
    } else unpacked.push(await opened(file));
  }
  return unpacked.toSorted((a, b) => Number(!b.visits) - Number(!a.visits));
}

function isZip({ bytes }: SourceFile): boolean {
  return Buffer.from(bytes.subarray(0, 4)).equals(Buffer.from("PK\x03\x04"));
}

async function opened(file: SourceFile): Promise<SourceFile> {
  if (file.grids) return file;
  if (isVisitLog(file)) return { ...file, visits: true };
  const start = textOf(file.bytes.subarray(0, 1000)).trimStart();
  const isFeed = /^<(\?xml|!|rss|feed|html)/i.test(start);
  if (!isFeed && !/^(\[\s*)?\{\s*["}]/.test(start) && !/\.(jsonl?|ndjson)$/i.test(file.name)) return file;
  checkBytes(file.name, file.bytes.length, MAX_DOCUMENT_MEGABYTES);
  const read = await readerFor(isFeed, start);
  return { ...file, grids: [gridOfRecords(file.name, read(file.name, textOf(file.bytes)))] };
}

async function readerFor(
  isFeed: boolean,
  start: string,
): Promise<(file: string, text: string) => Iterable<NamedCells>> {
  if (isFeed) return (await import("./readFeed.ts")).readFeed;
  if (/^\{\s*"products"\s*:\s*\[/.test(start)) return (await import("../../shopify/products.ts")).readSavedProducts;
  return (await import("./readJsonLines.ts")).readJsonLines;
}

const HEAD_BYTES = 1_000_000;
const HEADER_LENGTH = 10_000;

/** A log has no set form: it is any file with reports in it, but for an orders export, which may carry them too. */
function isVisitLog({ bytes, role, visits }: SourceFile): boolean {
  if (visits || role) return visits === true;
  const head = textOf(bytes.subarray(0, HEAD_BYTES));
  if (!mentionsReport(head)) return false;
  const names = head.slice(0, HEADER_LENGTH).split(/[,;\t|"{}:\r\n]+/);
  return !fileFormatOf(names, undefined) && !(guessRole(names) === "orders" && namesProducts(names));
}
