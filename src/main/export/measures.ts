import { createHash } from "node:crypto";
import { gzipSync } from "fflate";

/** Not Node's own gzip, whose size may differ by processor: this decides which files an export has. */
export function gzippedSize(content: string | Uint8Array): number {
  return gzipSync(Buffer.from(content)).length;
}

export const FINGERPRINT = "[0-9a-f]{12}";

export function fingerprint(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}
