import type { ListedProduct } from "../../../core/ingest/listedProduct.ts";
import { corrected, lacksMuch, refreshed } from "../../../core/ingest/partialCatalog.ts";
import { keyOf } from "../../../core/lib/text.ts";
import type { Attribute } from "../../../core/shop/attribute.ts";
import { cellOf, type Column, columnOf, takeRows } from "../../../core/shop/column.ts";
import { isSellable } from "../../../core/shop/product.ts";
import type { ListedCatalog } from "../../sources/files/catalog/catalog.ts";
import type { Sheet } from "../../sources/files/mapping/sheet.ts";

type Stored = { products: (ListedProduct & { row: number })[]; attributes: Attribute[]; hasAddress: boolean };

/** No export has these, so a file that lacks them does not take them away. */
const ONLY_ON_SITE = /^(collections|sales rank|review count|average rating)$/;
/** The site tells all of these, so there an empty cell means that there are none. */
const ALL_ON_SITE = /^(collections|sales rank|tags)$/;

/**
 * Sets a sheet's catalog against the stored one, less what is gone. `untouched` are the stored products that stay
 * although it does not list them, and `unlisted` those that would go on the word that it is the whole catalog.
 */
export function catalogUpdate(sheet: Sheet, catalog: ListedCatalog, stored: Stored) {
  const { storefront, live, whole } = sheet.layout;
  const before = new Map(stored.products.map((product) => [product.id, product]));
  const ids = new Set(catalog.products.map(({ id }) => id));
  // A site never lists drafts, so it is no word on them.
  const missing = stored.products.filter(({ id, status }) => !ids.has(id) && (status === "active" || !storefront));
  const isSavedPage = storefront && !live;
  const isWhole = whole ?? (!isSavedPage && !lacksMuch(stored.products, missing));
  const leaving = new Set(isWhole ? missing : []);

  const stated = {
    status: sheet.fields.includes("status"),
    stock: sheet.fields.includes("stock"),
    wasPrice: sheet.fields.includes("was_price") || sheet.fields.includes("sale_price"),
  };
  const products = catalog.products.map((fresh) => {
    const old = before.get(fresh.id);
    if (old && storefront) return refreshed(old, fresh);
    return old && !isWhole ? corrected(old, fresh, stated) : fresh;
  });

  const rows = Int32Array.from(products, ({ id }) => before.get(id)?.row ?? 0);
  const given = new Set(catalog.attributes.map(({ name }) => keyOf(name)));
  const cleared = stored.attributes
    .filter(({ name }) => !given.has(keyOf(name)) && !(stored.hasAddress && ONLY_ON_SITE.test(keyOf(name))))
    .map(({ name }) => ({ name, values: [""], codes: new Int32Array(products.length) }));
  return {
    products,
    attributes: storefront
      ? catalog.attributes.map((column) => withGapsFilled(column, stored.attributes, rows))
      : [...catalog.attributes, ...(isWhole ? cleared : [])],
    untouched: stored.products.filter((product) => !ids.has(product.id) && !leaving.has(product)),
    unlisted: isWhole ? [] : missing.filter(isSellable),
  };
}

function withGapsFilled<T extends Column>(column: T, stored: Attribute[], rows: Int32Array): T {
  const found = stored.find(({ name }) => keyOf(name) === keyOf(column.name));
  if (!found || ALL_ON_SITE.test(keyOf(column.name))) return column;
  const old = takeRows(found, rows);
  const cells = Array.from(rows, (_, at) => cellOf(column, at) || cellOf(old, at));
  return { ...column, ...columnOf(column.name, cells) };
}
