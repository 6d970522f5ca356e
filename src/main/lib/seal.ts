import { createHmac, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lazily } from "../../core/lib/memo.ts";
import { cacheFolder } from "./cacheFolder.ts";

const BYTES = 32;

/** This computer's own. Where it cannot be kept, or two processes make it at once, some work is merely done again. */
const secret = lazily((): Buffer => {
  const file = join(cacheFolder(), "secret");
  const fresh = randomBytes(BYTES);
  try {
    const kept = existsSync(file) ? readFileSync(file) : undefined;
    if (kept?.length === BYTES) return kept;
    mkdirSync(cacheFolder(), { recursive: true });
    writeFileSync(file, fresh, { mode: 0o600 });
  } catch {
    // The folder is read-only, or the disk is full.
  }
  return fresh;
});

/** The bytes, behind proof that this computer stored them under this name. */
export function sealed(name: string, bytes: Uint8Array): Buffer {
  return Buffer.concat([proofOf(name, bytes), bytes]);
}

/** What was sealed, unless it has been changed, or was sealed elsewhere or under another name. */
export function unsealed(name: string, stored: Buffer | undefined): Buffer | undefined {
  const bytes = stored?.subarray(BYTES);
  return bytes && stored?.subarray(0, BYTES).equals(proofOf(name, bytes)) ? bytes : undefined;
}

function proofOf(name: string, bytes: Uint8Array): Buffer {
  return createHmac("sha256", secret()).update(`${name}\n`).update(bytes).digest();
}
