export type Owner = "products" | "shoppers";

/** The longest name or value that can be typed. */
export const MAX_NAME = 200;

export const CHOSEN_TYPES = ["category", "list", "number", "yes-no", "text"] as const;
export type ChosenType = (typeof CHOSEN_TYPES)[number];

/** All that the merchandiser has decided about one attribute. Imported cells are never written over, so any of it can be taken back. */
export type AttributeEdit = {
  /** The header in the imported files, or the name first given. Its key ties the edit to the attribute. */
  column: string;
  /** The merchandiser added the attribute. */
  own?: boolean;
  name?: string;
  type?: ChosenType;
  hidden?: boolean;
  /** Never a chain: no `into` is also a `from`. */
  merges: { from: string; into: string }[];
  /** Values that look like others, and are marked as different. */
  apart: string[];
  /** Values filled in by hand, by product id. An empty one says that the attribute does not apply. */
  cells: { id: string; value: string }[];
};

export function noEdit(column: string): AttributeEdit {
  return { column, merges: [], apart: [], cells: [] };
}

export function isEdited({ own, name, type, hidden, merges, apart, cells }: AttributeEdit): boolean {
  return Boolean(own || name || type || hidden) || merges.length + apart.length + cells.length > 0;
}
