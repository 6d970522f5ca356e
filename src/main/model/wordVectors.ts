import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import Database from "better-sqlite3";
import { type Progress, stage } from "../../core/lib/progress.ts";
import { errorMessage } from "../lib/errorMessage.ts";
import { cacheFolder } from "../lib/cacheFolder.ts";
import type { Embedder } from "./embedder.ts";
import { MODEL } from "./modelFiles.ts";

const SCHEMA = "CREATE TABLE IF NOT EXISTS words (word TEXT PRIMARY KEY, vector BLOB NOT NULL) STRICT";
/** Saved this many at a time, so that cancelling loses little. */
const SAVED_TOGETHER = 1000;

/** The vectors of words, each worked out once on this computer. A cache that cannot be used only costs time. */
export async function wordVectors(words: string[], embed: Embedder, progress: Progress): Promise<Float32Array[]> {
  const vectors = new Map<string, Float32Array>();
  let usable = withCache((cache) => {
    const select = cache.prepare<[string], Buffer>("SELECT vector FROM words WHERE word = ?").pluck();
    for (const word of words) {
      const bytes = select.get(word);
      if (bytes) vectors.set(word, new Float32Array(new Uint8Array(bytes).buffer));
    }
  });
  const missing = [...new Set(words)].filter((word) => !vectors.has(word));
  for (let from = 0; from < missing.length; from += SAVED_TOGETHER) {
    const part = missing.slice(from, from + SAVED_TOGETHER);
    const embedded = await embed(part, stage(progress, from / missing.length, (from + part.length) / missing.length));
    part.forEach((word, at) => vectors.set(word, embedded[at]));
    usable &&= withCache((cache) => {
      const insert = cache.prepare("INSERT OR IGNORE INTO words VALUES (?, ?)");
      part.forEach((word, at) => insert.run(word, Buffer.from(embedded[at].buffer)));
    });
  }
  return words.flatMap((word) => vectors.get(word) ?? []);
}

/** Runs `work` in one transaction, and tells whether it could. */
function withCache(work: (cache: Database.Database) => void): boolean {
  const file = join(cacheFolder(), `${basename(MODEL)}-words.sqlite`);
  let cache: Database.Database | undefined;
  try {
    mkdirSync(cacheFolder(), { recursive: true });
    cache = new Database(file);
    cache.exec(SCHEMA).transaction(work)(cache);
    return true;
  } catch (error) {
    console.warn(
      `Matching will be slow to start, because ${file} cannot be used. It is safe to delete. ${errorMessage(error)}`,
    );
    return false;
  } finally {
    cache?.close();
  }
}
