import { crc32 } from "node:zlib";
import { fromBufferPromise } from "yauzl";
import { InputError } from "../../../../core/lib/inputError.ts";
import { sum } from "../../../../core/lib/numbers.ts";
import { checkBytes, MAX_DOCUMENT_MEGABYTES, MAX_MEGABYTES } from "../limits.ts";
import type { SourceFile } from "../sourceFile.ts";

const WORKBOOK = "xl/workbook.xml";
const WORKBOOK_PART = /\.(xml|rels)$/;
/** Not the hidden files that macOS adds. */
const TABLE = /(^|\/)[^./][^/]*\.(csv|tsv|txt|xml|jsonl|ndjson|log)$/i;
const MAX_TABLES = 20;
const MAX_ENTRIES = 50_000;

/** A workbook with its tabs, or the tables in a plain zip, which is how shops email large exports. */
export async function unzip(file: SourceFile): Promise<SourceFile[]> {
  const damaged = (): never => {
    throw new InputError(`${file.name} is damaged or has a password. Export or save it again.`);
  };
  const entries = await entriesOf(file.bytes).catch(damaged);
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

  const parts: [string, Uint8Array][] = [];
  for (const { name, read } of wanted) parts.push([name, await read().catch(damaged)]);
  if (isWorkbook) return [await (await import("./readWorkbook.ts")).readWorkbook(file, Object.fromEntries(parts))];
  return parts.map(([name, bytes]) => ({ ...file, name: `${file.name}/${name}`, bytes }));
}

/** yauzl stops an entry that outgrows its declared size, which fflate does not. Neither checks the CRC. */
async function entriesOf(bytes: Uint8Array) {
  // Names stay undecoded: many tools write UTF-8 without saying so, and no name is used as a path.
  const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), {
    decodeStrings: false,
  });
  const entries = [];
  for await (const entry of zip.eachEntry()) {
    const read = async () => {
      const content = Buffer.alloc(entry.uncompressedSize);
      let filled = 0;
      for await (const chunk of await zip.openReadStreamPromise(entry)) filled += chunk.copy(content, filled);
      if (crc32(content) !== entry.crc32) throw new RangeError("The entry fails its check.");
      return content;
    };
    if (entries.push({ name: entry.fileNameRaw.toString(), size: entry.uncompressedSize, read }) > MAX_ENTRIES) break;
  }
  return entries;
}
