import { keyOf } from "../../lib/text.ts";
import { type Attribute, itemsIn, levelsOf } from "../../shop/attribute.ts";
import { cellOf, columnOf } from "../../shop/column.ts";
import { typesOfLikeTitles } from "../../shop/derive/likeTitles.ts";
import { LEAST_STATED, typeAttributeOf } from "../../shop/facets.ts";
import { languageOf } from "../../shop/language.ts";
import type { Library } from "../../shop/library.ts";
import { listingsOf } from "../../shop/listing.ts";
import { namesType } from "../../shop/productTypes.ts";
import { MAX_BOXES } from "../question.ts";
import { hasForeignTypes } from "./foreignTypes.ts";
import { mendedTypes } from "./mendedTypes.ts";

const NAME = "Product group";
const MIN_PRODUCTS = 8;
/** Mending fewer products than this share is not worth a second column of types. */
const LEAST_MENDED = 0.05;
/** Among so many products, a question is a help even if it places only this share of them. */
const CROWD = 500;
const LEAST_IN_CROWD = 1 / 3;
/** A category that holds more than this share of the products, beside narrower ones, is a heading. */
const MOST_IN_ONE = 0.8;

/**
 * The shop's own types where they say what a product is, and the library's groups where they are missing or do not:
 * "Sale", a brand, another language, or a "Casual" that holds both shirts and trousers. Nothing where the shop's own will do.
 */
export function groupAttribute(
  products: { id: string; name: string }[],
  productAttributes: Attribute[],
  library: () => Library,
): Attribute[] {
  if (products.length < MIN_PRODUCTS || productAttributes.some(({ name }) => keyOf(name) === keyOf(NAME))) return [];
  const listings = listingsOf(products, productAttributes);
  const source = typeAttributeOf(productAttributes, 0);
  const written = products.map((_, row) => (source ? itemsIn(cellOf(source, row), source.type) : []));
  const levels = source ? levelsOf(source) : [];
  const headings = levels.filter(({ count }) => count > MOST_IN_ONE * products.length).map(({ key }) => key);
  const stated = written.map((types, row) => {
    const named = types.filter((type) => namesType(type) && keyOf(type) !== listings[row].brand);
    const narrow = named.filter((type) => !headings.includes(keyOf(type)));
    return narrow.length > 0 ? narrow : named;
  });
  const language = languageOf({ products, productAttributes });
  const own = typesOfLikeTitles(
    listings.map(({ title }) => title),
    stated,
    language,
  );
  const least = LEAST_MENDED * products.length;
  const isWorded = listings.some(({ title }) => /\p{L}{3}/u.test(title));
  const mayHelp = levels.length > MAX_BOXES || own.filter(({ length }) => length === 0).length >= least;
  const isForeign = hasForeignTypes(listings, library, language);

  const cells =
    isWorded && (mayHelp || isForeign)
      ? mendedTypes({ listings, own, names: levels.map(({ label }) => label), isForeign }, library(), language)
      : own;
  const joined = cells.map((types) => types.join("|"));
  const mended = joined.filter((cell, row) => cell && cell !== written[row].join("|"));
  const typed = joined.filter(Boolean);
  const enough = (products.length < CROWD ? LEAST_STATED : LEAST_IN_CROWD) * products.length;
  if (mended.length < least || typed.length < enough || new Set(typed).size < 2) return [];
  // A type is asked only where most products state one.
  const blank = typed.length < LEAST_STATED * products.length ? "Other" : "";
  const type = cells.some(({ length }) => length > 1) ? "list" : "category";
  return [
    {
      ...columnOf(
        NAME,
        joined.map((cell) => cell || blank),
      ),
      type,
      derived: "group",
    },
  ];
}
