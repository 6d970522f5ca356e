import { hash } from "node:crypto";
import { Malformed } from "./faults.ts";
import type { Project } from "./project.ts";

/** Shorter JSON stays where it is. */
const LEAST_PIECE = 1000;
const [DEEPEST, ALWAYS_UNPACKED, MOST_REPEATS] = [100, 50_000_000, 100];
const REFERENCE = /\{"\$piece":"(\w+)"\}/g;

/** JSON whose large parts are stored apart, by their hash. An edit then adds only what it changed. */
export function storeInPieces(project: Project, whole: unknown): string {
  const store = project.prepare("INSERT OR IGNORE INTO pieces VALUES (?, ?)");
  const pack = (value: unknown): string => {
    const json = jsonOf(value, pack);
    if (json.length < LEAST_PIECE) return json;
    const name = hash("sha256", json).slice(0, 32);
    store.run(name, json);
    return `{"$piece":"${name}"}`;
  };
  return pack(whole);
}

function jsonOf(value: unknown, pack: (part: unknown) => string): string {
  if (Array.isArray(value)) return typeof value[0] === "object" ? `[${value.map(pack).join()}]` : JSON.stringify(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${pack(field)}`).join()}}`;
}

/** Quotes within a string are escaped, so no user's text can read as a reference. */
export function joinPieces(project: Project, json: string): string {
  const load = project.prepare<[string], string>("SELECT json FROM pieces WHERE hash = ?").pluck();
  const pieces = new Map<string, string>();
  const lengths = new Map<string, number>();
  let stored = json.length;

  // Measured first, since a few pieces that each hold the next twice would fill all memory.
  function lengthOf(text: string, depth: number): number {
    if (depth > DEEPEST) throw new Malformed("A piece holds itself.");
    return text.matchAll(REFERENCE).reduce((length, [, name]) => {
      if (!lengths.has(name)) {
        const piece = load.get(name);
        if (piece === undefined) throw new Malformed("A piece is missing.");
        pieces.set(name, piece);
        stored += piece.length;
        lengths.set(name, lengthOf(piece, depth + 1));
      }
      return length + (lengths.get(name) ?? 0);
    }, text.length);
  }
  if (lengthOf(json, 0) > Math.max(ALWAYS_UNPACKED, MOST_REPEATS * stored)) throw new Malformed("Pieces multiply.");

  const unpack = (text: string): string =>
    text.replaceAll(REFERENCE, (_, name: string) => unpack(pieces.get(name) ?? ""));
  return unpack(json);
}

/** Deletes the pieces that none of `roots` holds. */
export function sweepPieces(project: Project, roots: string[]): void {
  const branching = new Map(
    project.prepare<[], [string, string]>(`SELECT hash, json FROM pieces WHERE instr(json, '{"$piece":')`).raw().all(),
  );
  const namesIn = (json = "") => Array.from(json.matchAll(REFERENCE), ([, name]) => name);
  const held = new Set(roots.flatMap(namesIn));
  for (const name of held) for (const inner of namesIn(branching.get(name))) held.add(inner);
  project
    .prepare("DELETE FROM pieces WHERE hash NOT IN (SELECT value FROM json_each(?))")
    .run(JSON.stringify([...held]));
}
