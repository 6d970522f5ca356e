import { hashOf } from "./hash.ts";
import { byText } from "./text.ts";

/** The shoppers in an order that looks random and depends on their ids alone, never on the files' order. */
export function shuffled(shoppers: number[], ids: string[], salt: number): number[] {
  const hashes = new Uint32Array(ids.length);
  for (const shopper of shoppers) hashes[shopper] = hashOf(ids[shopper], salt);
  return shoppers.toSorted((a, b) => hashes[a] - hashes[b] || byText(ids[a], ids[b]));
}
