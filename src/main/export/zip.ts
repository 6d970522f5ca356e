import { zipSync } from "fflate";
import { type Files, MARK } from "./mark.ts";

/** A zip holds local time, so this gives the same bytes in every time zone. */
const WRITTEN = "2020-01-01T12:00:00";

export function zipOf(files: Files): Uint8Array {
  const entries = Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]));
  const zip = Buffer.concat([zipSync(entries, { level: 9, mtime: WRITTEN }), Buffer.from(MARK)]);
  // The mark becomes the archive's comment, whose length stands just before it.
  zip.writeUInt16LE(MARK.length, zip.length - MARK.length - 2);
  return zip;
}
