import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { gzipSync as portableGzip } from "fflate";

/** What a shopper downloads. Web servers compress with zlib too. */
export function gzippedSize(content: string | Uint8Array): number {
  return gzipSync(content).length;
}

/** A few percent larger, but the same on every processor, as what decides an export's files must be. */
export function portableGzippedSize(content: string): number {
  return portableGzip(Buffer.from(content)).length;
}

export const FINGERPRINT = "[0-9a-f]{12}";

export function fingerprint(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}
