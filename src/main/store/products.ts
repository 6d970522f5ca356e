import type { Product } from "../../core/shop/product.ts";
import { byText } from "../../core/lib/text.ts";
import { queryJson } from "./json.ts";
import type { Project } from "./project.ts";
import { readFormerListings } from "./formerListings.ts";
import type { KnownProduct, ListedProduct } from "../../core/ingest/listedProduct.ts";

export type StoredProduct = Product & { row: number };

/** In id order. */
export function readProducts(project: Project): StoredProduct[] {
  return select(project, "");
}

/** The rows of today's catalog, which is all but the products that are gone. */
export function listedRows(products: StoredProduct[]): Int32Array {
  return Int32Array.from(
    products.filter(({ status }) => status !== "gone"),
    ({ row }) => row,
  );
}

/** As `readProducts`, with SKUs. */
export function readListed(project: Project): (ListedProduct & { row: number })[] {
  return select(project, "'sku', sku,");
}

/** As `readListed`, with what each was known by before. */
export function readKnown(project: Project): KnownProduct[] {
  const former = readFormerListings(project);
  return readListed(project).map((product) => ({ ...product, former: former.get(product.row) ?? [] }));
}

export function changeProductIds(project: Project, ids: Map<KnownProduct, string>): void {
  const change = project.prepare("UPDATE products SET id = ? WHERE row = ?");
  for (const [{ row }, id] of ids) change.run(id, row);
}

function select<T extends StoredProduct>(project: Project, ofVariant: string): T[] {
  const products = queryJson<T[]>(
    project,
    `SELECT json_group_array(json_object(
       'row', row, 'id', id, 'name', name, 'status', status, 'url', url, 'image', image,
       'variants', json((
         SELECT json_group_array(json_patch(json_object(
           'id', id, ${ofVariant} 'options', json(options), 'price', price,
           'inStock', json(CASE in_stock WHEN 1 THEN 'true' WHEN 0 THEN 'false' END)),
           json_object('image', variants.image, 'wasPrice', was_price)))
         FROM variants WHERE product = products.row))))
     FROM products`,
  );
  return products.toSorted((a, b) => byText(a.id, b.id));
}

/** Makes these products the catalog, and returns their rows. Any other product is gone, but keeps its history. */
export function saveCatalog(project: Project, products: ListedProduct[]): Int32Array {
  project.exec("UPDATE products SET status = 'gone'");
  const upsert = project
    .prepare<[Omit<Product, "variants">], number>(
      `INSERT INTO products (id, name, status, url, image) VALUES (:id, :name, :status, :url, :image)
       ON CONFLICT DO UPDATE SET name = :name, status = :status, url = :url, image = :image RETURNING row`,
    )
    .pluck();
  const clearVariants = project.prepare("DELETE FROM variants WHERE product = ?");
  const addVariant = project.prepare(
    "INSERT INTO variants (product, id, sku, options, price, was_price, in_stock, image) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
  );
  return Int32Array.from(products, ({ variants, ...product }) => {
    const row = Number(upsert.get(product));
    clearVariants.run(row);
    for (const { id, sku, options, price, wasPrice = null, inStock, image = null } of variants) {
      const stock = inStock === null ? null : Number(inStock);
      addVariant.run(row, id, sku, JSON.stringify(options), price, wasPrice, stock, image);
    }
    return row;
  });
}

/** How many reviews and order lines each product has, by its row. */
export function choicesByProduct(project: Project): Map<number, number> {
  // GROUP BY would sort them all.
  const chosen = queryJson<number[]>(
    project,
    "SELECT json_group_array(product) FROM (SELECT product FROM reviews UNION ALL SELECT product FROM order_lines WHERE quantity > 0)",
  );
  const counts = new Map<number, number>();
  for (const product of chosen) counts.set(product, (counts.get(product) ?? 0) + 1);
  return counts;
}
