import type { PatchColumn, Patch } from "../../../walk/parts.ts";
import { holds, type OfferSet } from "../../../walk/rules.ts";

/** What one part holds of a field. */
export type Share = {
  products: number[];
  offers: number[];
  pictures: number[];
  /** Whether it has what comes all at once. */
  isWanted: boolean;
  /** Its share of what belongs to one question or step. */
  within: (kind: "questions" | "steps", index: number) => Share;
  column: (places: number[], values: PatchColumn[0]) => PatchColumn;
};

/** How a field is divided: what of it `stays` in the first file, and what a part adds to that. */
export type Cut<T, Added = Patch> = { stays: (value: T) => T; adds: (value: T, share: Share) => Added | undefined };

/** It is small, or the first screen needs it. */
export function kept<T>(): Cut<T> {
  return { stays: (value) => value, adds: () => undefined };
}

/** A list that comes all at once: with the branch that asks its question, or else with the whole finder. */
export function deferred<T>(): Cut<T[]> {
  return { stays: () => [], adds: (list, { isWanted }) => (isWanted && list.length > 0 ? [list] : undefined) };
}

export function per<T>(kind: "products" | "offers" | "pictures"): Cut<T[]> {
  return { stays: () => [], adds: (list, share) => entriesAt(share[kind], list, share) };
}

export function entriesAt(places: number[], list: unknown[], { column }: Share): PatchColumn | undefined {
  if (places.length === 0 || list.length === 0) return undefined;
  return column(
    places,
    places.map((place) => list[place]),
  );
}

export function setOf<T extends OfferSet>(kind: "products" | "offers"): Cut<T> {
  return {
    stays: (set) => (set.bits ? { ...set, from: 0, bits: "", held: [] } : set),
    adds(set, share) {
      const held = share[kind].map((place) => Number(holds(set, place))).join("");
      return held.includes("1") ? { held: share.column(share[kind], held) } : undefined;
    },
  };
}

export function each<T>(cut: Cut<T>, kind?: "questions" | "steps"): Cut<T[]> {
  return {
    stays: (list) => list.map(cut.stays),
    adds: (list, share) => patchOf(list.map((item, at) => [at, cut.adds(item, kind ? share.within(kind, at) : share)])),
  };
}

/** Every field must be named, so that a new one cannot be forgotten. */
export function fields<T extends object>(cuts: { [Key in keyof Required<T>]: Cut<NonNullable<T[Key]>> }): Cut<
  T,
  Record<string, Patch>
> {
  const byKey: object = cuts;
  const cutOf = (key: string): Cut<unknown> => Reflect.get(byKey, key) ?? kept();
  const present = (value: T) => Object.entries(value).filter(([, field]) => field !== undefined);
  return {
    stays: (value) => ({
      ...value,
      ...Object.fromEntries(present(value).map(([key, field]) => [key, cutOf(key).stays(field)])),
    }),
    adds: (value, share) => patchOf(present(value).map(([key, field]) => [key, cutOf(key).adds(field, share)])),
  };
}

export function patchOf(entries: [string | number, Patch | undefined][]): Record<string, Patch> | undefined {
  const filled = entries.flatMap(([key, patch]) => (patch ? [[key, patch] as const] : []));
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}
