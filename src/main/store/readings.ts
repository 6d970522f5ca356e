import { createHash, hash, randomUUID } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { weaklyMemoised } from "../../core/lib/memo.ts";
import type { Readings } from "../../core/shop/readings.ts";
import type { Shop } from "../../core/shop/shop.ts";
import { sealed, unsealed } from "../lib/seal.ts";
import type { Project } from "./project.ts";

/** A digest of the source, which the build fills in. Source that is run as it is may have changed since any other run. */
const CODE = process.env.ASKTREE_SOURCE ?? randomUUID();
/** Items of a list to a string, which keeps the string short. */
const HASHED_TOGETHER = 500;

/** The readings that some work used, by key, with the bytes of those that it had to make. */
export type UsedReadings = { dataRevision: number; used: Map<string, Uint8Array | undefined> };

export type StoredReadings = Readings & { used: () => UsedReadings };

/** The project's readings. One that is damaged, or was not made on this computer, is made again. */
export function openReadings(project: Project, reviews: Shop["reviewTexts"], dataRevision: number): StoredReadings {
  const stored = new Map(project.prepare<[], [string, Buffer]>("SELECT key, value FROM readings").raw().all());
  const used: UsedReadings["used"] = new Map();
  const known = new Map<string, Buffer>();

  function bytesAt(key: string): Buffer | undefined {
    const packed = !known.has(key) && unsealed(key, stored.get(key));
    if (packed) {
      known.set(key, packed);
      used.set(key, undefined);
    }
    return known.get(key);
  }

  return {
    reviews,
    at(inputs) {
      // Another V8 has other rules of Unicode, and may pack values in another way.
      const key = hash("sha256", JSON.stringify([CODE, process.versions.v8, ...inputs.map(shortened)]), "base64url");
      const bytes = bytesAt(key);
      return {
        value: bytes && deserialize(inflateRawSync(bytes)),
        keep(value) {
          const packed = Buffer.from(deflateRawSync(serialize(value), { level: 1 }));
          known.set(key, packed);
          used.set(key, packed);
        },
      };
    },
    used: () => ({ dataRevision, used }),
  };
}

/** Adds what was newly read, unless the data has changed since: a shopper may have been erased. */
export function saveReadings(project: Project, finder: number, { dataRevision, used }: UsedReadings): void {
  if (project.prepare("SELECT data_revision FROM shop").pluck().get() !== dataRevision) return;
  const save = project.prepare(
    `INSERT INTO readings VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value WHERE value != excluded.value`,
  );
  for (const [key, bytes] of used) if (bytes) save.run(key, finder, sealed(key, bytes));
}

/** Deletes those that were made for a finder, and that its latest training had no use for. */
export function dropUnusedReadings(project: Project, finder: number, { used }: UsedReadings): void {
  project
    .prepare("DELETE FROM readings WHERE finder = ? AND key NOT IN (SELECT value FROM json_each(?))")
    .run(finder, JSON.stringify([...used.keys()]));
}

/** They tell what each review says, so they go whenever a review or a shopper does. */
export function forgetReadings(project: Project): void {
  project.exec("DELETE FROM readings");
}

function shortened(input: unknown): unknown {
  return typeof input === "object" && input ? [digestOf(input)] : input;
}

/** The same text is an input of hundreds of readings. */
const digestOf = weaklyMemoised((input: object): string => {
  const digest = createHash("sha256");
  if (ArrayBuffer.isView(input)) digest.update(new Uint8Array(input.buffer, input.byteOffset, input.byteLength));
  else if (!Array.isArray(input)) digest.update(JSON.stringify(input));
  else
    for (let from = 0; from < input.length; from += HASHED_TOGETHER)
      digest.update(JSON.stringify(input.slice(from, from + HASHED_TOGETHER)));
  return digest.digest("base64url");
});
