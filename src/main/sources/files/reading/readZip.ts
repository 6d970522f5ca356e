import { InputError } from "../../../../core/lib/inputError.ts";
import { sum } from "../../../../core/lib/numbers.ts";
import { checkBytes, MAX_DOCUMENT_MEGABYTES, MAX_MEGABYTES } from "../limits.ts";
import type { SourceFile } from "../sourceFile.ts";
import { zipEntries } from "./zipEntries.ts";

const WORKBOOK = "xl/workbook.xml";
const WORKBOOK_PART = /\.(xml|rels)$/;
/** Not the hidden files that macOS adds. */
const TABLE = /(^|\/)[^./][^/]*\.(csv|tsv|txt|xml|jsonl|ndjson|log)$/i;
const MAX_TABLES = 20;
const MAX_ENTRIES = 50_000;

/** A workbook's sheet as CSV, or the tables in a plain zip, which is how shops email large exports. */
export async function unzip(file: SourceFile): Promise<SourceFile[]> {
  const entries = unlessDamaged(file, () => [...zipEntries(file.bytes).take(MAX_ENTRIES + 1)]);
  const isWorkbook = entries.some(({ name }) => name === WORKBOOK);
  const wanted = entries.filter(({ name }) => (isWorkbook ? WORKBOOK_PART : TABLE).test(name));
  if (entries.length > MAX_ENTRIES || (!isWorkbook && wanted.length > MAX_TABLES))
    throw new InputError(
      `${file.name} is over the limit of ${MAX_TABLES} tables or ${MAX_ENTRIES.toLocaleString("en")} files.`,
    );
  const isOtherDocument = entries.some(({ name }) => /^(mimetype|\[Content_Types\]\.xml)$/.test(name));
  if (!isWorkbook && (wanted.length === 0 || isOtherDocument))
    throw new InputError(`${file.name} holds no table that Asktree can read. Save it as CSV or xlsx.`);
  const size = sum(wanted.map((entry) => entry.size));
  checkBytes(`${file.name}, unpacked,`, size, isWorkbook ? MAX_DOCUMENT_MEGABYTES : MAX_MEGABYTES);

  const parts = unlessDamaged(file, () => wanted.map(({ name, read }) => [name, read()] as const));
  if (isWorkbook) return [await (await import("./readWorkbook.ts")).readWorkbook(file, Object.fromEntries(parts))];
  return parts.map(([name, bytes]) => ({ ...file, name: `${file.name}/${name}`, bytes }));
}

function unlessDamaged<T>({ name }: SourceFile, read: () => T): T {
  try {
    return read();
  } catch {
    throw new InputError(`${name} is damaged or has a password. Export or save it again.`);
  }
}
