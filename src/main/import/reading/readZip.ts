import { unzipSync, type UnzipFileInfo, type Unzipped } from "fflate";
import { InputError } from "../../../core/inputError.ts";
import { checkBytes, MAX_DOCUMENT_MEGABYTES, MAX_MEGABYTES } from "../limits.ts";
import type { SourceFile } from "../sourceFile.ts";

const WORKBOOK = "xl/workbook.xml";
const WORKBOOK_PART = /\.(xml|rels)$/;
/** Not the hidden files that macOS adds. */
const TABLE = /(^|\/)[^./][^/]*\.(csv|tsv|txt|xml|jsonl|ndjson|log)$/i;
const MAX_TABLES = 20;

/** A workbook's sheet as CSV, or the tables in a plain zip, which is how shops email large exports. */
export async function unzip(file: SourceFile): Promise<SourceFile[]> {
  const entries: UnzipFileInfo[] = [];
  extract(file, (entry) => entries.push(entry) < 0);
  const isWorkbook = entries.some(({ name }) => name === WORKBOOK);
  const isWanted = ({ name }: { name: string }) => (isWorkbook ? WORKBOOK_PART : TABLE).test(name);
  const wanted = entries.filter(isWanted);
  const isOtherDocument = entries.some(({ name }) => /^(mimetype|\[Content_Types\]\.xml)$/.test(name));
  if (!isWorkbook && (wanted.length === 0 || isOtherDocument))
    throw new InputError(`${file.name} holds no table that Asktree can read. Save it as CSV or xlsx.`);
  if (!isWorkbook && wanted.length > MAX_TABLES)
    throw new InputError(`${file.name} is over the limit of ${MAX_TABLES} files.`);
  // fflate never writes more than the size that an entry declares.
  const size = wanted.reduce((total, entry) => total + Math.max(entry.size, entry.originalSize), 0);
  checkBytes(`${file.name}, unpacked,`, size, isWorkbook ? MAX_DOCUMENT_MEGABYTES : MAX_MEGABYTES);

  const parts = extract(file, isWanted);
  if (isWorkbook) return [await (await import("./readWorkbook.ts")).readWorkbook(file, parts)];
  return Object.entries(parts).map(([name, bytes]) => ({ ...file, name: `${file.name}/${name}`, bytes }));
}

function extract({ name, bytes }: SourceFile, filter: (entry: UnzipFileInfo) => boolean): Unzipped {
  try {
    return unzipSync(bytes, { filter });
  } catch {
    throw new InputError(`${name} is damaged or has a password. Export or save it again.`);
  }
}
