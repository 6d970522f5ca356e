import { range } from "../lib/numbers.ts";
import { keyOf } from "../lib/text.ts";
import type { Attribute } from "./attribute.ts";
import { readList } from "./cells.ts";
import { cellOf } from "./column.ts";
import { roleOf } from "./roles.ts";

/** What a shop has written about one product. */
export type Listing = {
  title: string;
  handle: string;
  type: string;
  /** The category that its type is filed under. */
  parent: string;
  brand: string;
  ageGroup: string;
  gender: string;
  tags: string[];
  description: string;
};

const HEADERS = {
  type: /^(product )?(type|category|categories)$/,
  parent: /^parent category$/,
  brand: /^(vendor|brands?|manufacturer|make)$/,
  ageGroup: /^age group$/,
  gender: /^(target )?gender$/,
  tags: /^tags$/,
  description: /^((short )?description|body|details|specs|specifications)$/,
};

export function isListingField(header: string): boolean {
  return Object.values(HEADERS).some((pattern) => pattern.test(keyOf(header)));
}

/** What every shop shows of a product, whichever file it comes in: its type, brand, tags, description, size, colour. */
export function isStandardField(header: string): boolean {
  return isListingField(header) || roleOf(header) !== "other";
}

/** The attributes' rows are those of `products`. A `stride` above one takes a sample. */
export function listingsOf(products: { id: string; name: string }[], attributes: Attribute[], stride = 1): Listing[] {
  const reader = (header: RegExp) => {
    const columns = attributes.filter(({ name, column = name }) => header.test(keyOf(column)));
    return (row: number) => columns.map((column) => cellOf(column, row)).filter(Boolean);
  };
  const type = reader(HEADERS.type);
  const parent = reader(HEADERS.parent);
  const brand = reader(HEADERS.brand);
  const ageGroup = reader(HEADERS.ageGroup);
  const gender = reader(HEADERS.gender);
  const tags = reader(HEADERS.tags);
  const description = reader(HEADERS.description);
  const rows = range(products.length).filter((row) => row % stride === 0);
  return rows.map((row) => ({
    title: products[row].name,
    handle: products[row].id,
    type: type(row).join("|"),
    parent: parent(row).at(0) ?? type(row).at(0)?.split(">").at(-2)?.trim() ?? "",
    brand: keyOf(brand(row).join("|")),
    ageGroup: ageGroup(row).join("|"),
    gender: gender(row).join("|"),
    tags: tags(row).flatMap(readList),
    description: description(row).join("\n"),
  }));
}
