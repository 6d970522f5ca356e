import { webAddress } from "../../core/lib/addresses.ts";
import { InputError } from "../../core/lib/inputError.ts";
import type { Progress } from "../../core/lib/progress.ts";
import { gridOfRecords, type NamedCells } from "./files/reading/grid.ts";
import type { Role, SourceFile } from "./files/sourceFile.ts";
import { readShopify, readShopifyApi } from "./shopify/storefront.ts";
import type { ShopReading } from "./shopReading.ts";
import { openSite, optional, PACE, type Site, type SiteError } from "./site.ts";
import { readWooCommerce } from "./woocommerce/storeApi.ts";

const USE_A_FILE = "Nothing was changed. You can export your products as a CSV file instead, and import that.";

/** A shop's whole catalog, and any reviews, as tables to import. Half a catalog is an error. */
export async function readShopAt(typed: string, progress: Progress, pace = PACE): Promise<SourceFile[]> {
  const url = webAddress(typed.trim());
  const { read, failure } = await optional(readAnyPlatform(openSite(url, progress, pace), url.pathname));
  if (!read) throw new InputError(`${failure?.message} ${USE_A_FILE}`);
  const { address, products, reviews = [], notes } = read;
  const table = (name: string, role: Role, records: NamedCells[]): SourceFile => ({
    name,
    role,
    bytes: new Uint8Array(),
    grids: [gridOfRecords(name, records)],
    live: { address, notes: role === "products" ? notes : [] },
  });
  return [
    table(url.host, "products", products),
    ...(reviews.length > 0 ? [table(`${url.host}'s reviews`, "reviews", reviews)] : []),
  ];
}

async function readAnyPlatform(site: Site, path: string): Promise<ShopReading> {
  const reading = (await readShopify(site)) ?? (await readWooCommerce(site, path)) ?? (await readShopifyApi(site));
  if (reading?.products.length) return reading;
  throw reading ? site.fault("lists no products.") : notAShop(site);
}

function notAShop(site: Site): SiteError {
  return site.fault(
    "does not answer as a Shopify or WooCommerce shop does. If Shopify is behind it, try its address that ends in myshopify.com.",
  );
}
