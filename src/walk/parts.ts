import type { Bundle } from "./bundle.ts";
import type { Reply } from "./walk.ts";

/** The format of a finder that comes in parts, which a widget from before them must refuse. */
export const PARTS_FORMAT = 3;

/** At a fork, a finder has at least so many of the best products, counting colourways as one. */
export const SAMPLED = 21;

/** Entries of one of the bundle's lists. `gaps` names the part's list of steps from place to place; without it, each is 1. */
export type PatchColumn = [values: unknown[] | string, gaps?: number];

/** Has the bundle's shape, down to the lists that it adds to. */
export type Patch = PatchColumn | { [key: string]: Patch };

export type Part = { gaps: number[][]; patch: Patch };

/** The `parts` that a shopper needs here. An answer's place leads to the `next` branch, and any other reply to `otherwise`. */
export type PartBranch = { parts: number[]; next?: Record<number, PartBranch>; otherwise?: PartBranch };

type Parts = {
  /** Each part's address, until it is loaded. */
  files: string[];
  /** What the first screen needs. */
  first: Part;
  start: PartBranch;
  /** The parts that make the finder whole. */
  all: number[];
  /** Per product that a loaded one names as a companion: the part that has it. */
  homes: number[];
};

/**
 * What a data file gives. With `parts`, its lists have holes where products are not loaded yet. Nothing is renumbered,
 * so a part only adds, and no walk changes once the parts of its branch are there.
 * Exports of format 2 held a first screen alone, and named the whole finder's file as `rest`.
 */
export type Served = Bundle & { parts?: Parts; rest?: string };

export function addPart(bundle: Served, { gaps, patch: whole }: Part): void {
  // oxlint-disable-next-line typescript/no-explicit-any -- A patch has the shape of what it was cut from.
  const add = (target: Record<string, any>, patch: Patch) => {
    let at = -1;
    if (Array.isArray(patch))
      Array.from(patch[0]).forEach((value, row) => (target[(at += gaps[patch[1] ?? -1]?.[row] ?? 1)] = value));
    else for (const key in patch) add(target[key], patch[key]);
  };
  add(bundle, whole);
}

export function missingOf({ parts }: Served, wanted = parts?.all ?? []): number[] {
  return wanted.filter((part) => parts?.files[part]);
}

/** The next parts to load on the way of these replies. Until then, the replies that follow may be mistaken. */
export function missingAt(bundle: Served, replies: Reply[]): number[] {
  let branch = bundle.parts?.start;
  for (const reply of replies)
    if (branch && !missingOf(bundle, branch.parts).length) branch = branch.next?.[reply?.[0] ?? -1] ?? branch.otherwise;
  return missingOf(bundle, branch?.parts ?? []);
}

/** The parts that hold these companions. */
export function homesOf({ parts }: Served, products: number[] = []): number[] {
  return products.flatMap((product) => parts?.homes[product] ?? []);
}
