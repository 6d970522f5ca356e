import { keyOf } from "../../lib/text.ts";
import type { Attribute } from "../attribute.ts";
import { readList } from "../cells.ts";
import { cellOf } from "../column.ts";

/** What a shop has written about one product. */
export type Listing = {
  title: string;
  handle: string;
  type: string;
  brand: string;
  ageGroup: string;
  gender: string;
  tags: string[];
  description: string;
};

/** The attributes' rows are those of `products`. */
export function listingsOf(products: { id: string; name: string }[], attributes: Attribute[]): Listing[] {
  const reader = (header: RegExp) => {
    const columns = attributes.filter(({ name }) => header.test(keyOf(name)));
    return (row: number) => columns.map((column) => cellOf(column, row)).filter(Boolean);
  };
  const type = reader(/^(product )?(type|category|categories)$/);
  const brand = reader(/^(vendor|brands?|manufacturer|make)$/);
  const ageGroup = reader(/^age group$/);
  const gender = reader(/^(target )?gender$/);
  const tags = reader(/^tags$/);
  const description = reader(/^((short )?description|body|details|specs|specifications)$/);
  return products.map(({ id, name }, row) => ({
    title: name,
    handle: id,
    type: type(row).join("|"),
    brand: keyOf(brand(row).join("|")),
    ageGroup: ageGroup(row).join("|"),
    gender: gender(row).join("|"),
    tags: tags(row).flatMap(readList),
    description: description(row).join("\n"),
  }));
}
