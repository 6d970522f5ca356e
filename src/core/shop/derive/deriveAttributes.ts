import { keyOf } from "../../lib/text.ts";
import type { Attribute } from "../attribute.ts";
import { audienceAttribute } from "./audience.ts";
import { listingsOf } from "../listing.ts";
import { specAttributes } from "./specs.ts";
import { titleSpecAttributes } from "./titleSpecs.ts";
import { titleWordsAttribute } from "./titleWords.ts";

/** What the catalog's own words say and its columns do not. All attributes' rows are those of `products`. */
export function deriveAttributes(products: { id: string; name: string }[], imported: Attribute[]): Attribute[] {
  const listings = listingsOf(products, imported);
  const taken = new Set(imported.map(({ name }) => keyOf(name)));
  return [
    ...audienceAttribute(listings, imported),
    ...specAttributes(listings),
    ...titleSpecAttributes(listings),
    ...titleWordsAttribute(listings, imported),
  ].filter(({ name }) => !taken.has(keyOf(name)) && taken.add(keyOf(name)));
}
