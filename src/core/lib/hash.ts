import { byText } from "./text.ts";

/** FNV-1a, then a final mix so that ids in sequence scatter. Each salt gives an unrelated hash. */
export function hashOf(id: string, salt = 0): number {
  let hash = 0x811c9dc5 ^ Math.imul(salt, 0x9e3779b9);
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}

/** One salt per use, so that who is held out for one says nothing about another. */
export const SALTS = { folds: 0, validation: 1, test: 2, neighbours: 3 };

/** The shoppers in an order that looks random and depends on their ids alone, never on the files' order. */
export function shuffled(shoppers: number[], ids: string[], salt: number): number[] {
  const hashes = new Uint32Array(ids.length);
  for (const shopper of shoppers) hashes[shopper] = hashOf(ids[shopper], salt);
  return shoppers.toSorted((a, b) => hashes[a] - hashes[b] || byText(ids[a], ids[b]));
}
