import type { NamedCells } from "./files/reading/grid.ts";

/** What a shop's site gave, as the records of its platform's format. `notes` say what it did not give. */
export type ShopReading = { address: string; products: NamedCells[]; reviews?: NamedCells[]; notes: string[] };

export type Cells = Record<string, string | number | boolean | null | undefined>;

export function recordOf(cells: Cells): NamedCells {
  return new Map(Object.entries(cells).map(([name, cell]) => [name, `${cell ?? ""}`]));
}
