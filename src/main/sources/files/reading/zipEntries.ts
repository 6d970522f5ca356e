import { crc32, inflateRawSync } from "node:zlib";

/** `size` is the unpacked size that it declares. */
export type ZipEntry = { name: string; size: number; read: () => Uint8Array };

/** Stands for a number that is among the 64-bit ones. */
const WIDE = 0xffffffff;

/**
 * A zip's directory (PKWARE's APPNOTE, 4.3). Throws on damage. fflate is not used for this, because it checks no CRC and
 * inflates on past the declared size: a damaged export would give wrong rows, and a bomb would take minutes.
 */
export function* zipEntries(bytes: Uint8Array): Generator<ZipEntry> {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const wideAt = (at: number) => Number(zip.readBigUInt64LE(at));
  const end = zip.lastIndexOf("PK\x05\x06");
  if (end < 0) throw new RangeError("The zip has no directory.");
  let at = zip.readUInt32LE(end + 16);
  if (at === WIDE) at = wideAt(wideAt(end - 12) + 48);

  while (zip.toString("latin1", at, at + 4) === "PK\x01\x02") {
    const extras = at + 46 + zip.readUInt16LE(at + 28);
    const comment = extras + zip.readUInt16LE(at + 30);
    let wide = extras;
    while (wide + 4 <= comment && zip.readUInt16LE(wide) !== 1) wide += 4 + zip.readUInt16LE(wide + 2);
    const [size, packedSize, header] = [24, 20, 42]
      .map((field) => zip.readUInt32LE(at + field))
      .map((number) => (number === WIDE ? wideAt((wide += 8) - 4) : number));
    const [isStored, crc] = [zip.readUInt16LE(at + 10) === 0, zip.readUInt32LE(at + 16)];
    yield {
      name: zip.toString("utf8", at + 46, extras),
      size,
      read() {
        const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
        const packed = zip.subarray(start, start + packedSize);
        const content = isStored ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 });
        if (content.length !== size || crc32(content) !== crc) throw new RangeError("The entry fails its check.");
        return content;
      },
    };
    at = comment + zip.readUInt16LE(at + 32);
  }
  if (!["PK\x05\x06", "PK\x06\x06"].includes(zip.toString("latin1", at, at + 4)))
    throw new RangeError("The zip's directory breaks off.");
}
