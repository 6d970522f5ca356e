import { z } from "zod";
import type { ShopReading } from "../shopReading.ts";
import { contentOf, isRefusal, optional, type Site } from "../site.ts";
import { productsPage, type ShopifyProduct, variantRecords } from "./products.ts";
import { hasApi, readCurrency, readListings, fetchProducts } from "./tokenlessApi.ts";

const PAGE_SIZE = 250;
/** Shopify gives no page past 25,000 products. */
const LAST_PAGE = 100;
const PASSWORD_FORM = /storefront_password|action="\/password"/;

const pagePath = (page: number) => `/products.json?limit=${PAGE_SIZE}&page=${page}`;
const meta = z.object({ currency: z.string() });

/** From `/products.json`, which has tags. Gives nothing if the site has no such page. */
export async function readShopify(site: Site): Promise<ShopReading | undefined> {
  const first = await site.ask(pagePath(1));
  let page = contentOf(productsPage, first)?.products;
  if (!page && PASSWORD_FORM.test(first.text)) throw site.locked();
  if (!page) return undefined;

  const products = new Map<string, ShopifyProduct>();
  // No total comes with a page, and a short one need not be the last.
  for (let number = 1; page.length > 0; number++) {
    if (page.some(({ handle }) => products.has(handle)))
      throw site.fault("repeated some products, so others may be missing. Try again once nobody is editing them.");
    for (const product of page) products.set(product.handle, product);
    if (number === LAST_PAGE && page.length < PAGE_SIZE) break;
    if (number === LAST_PAGE) throw site.fault("has more products than the 25,000 that Shopify lists.");
    site.report(`Reading your products: ${products.size.toLocaleString("en")} so far`, (0.5 * number) / (number + 2));
    page = site.expect(productsPage, await site.ask(pagePath(number + 1))).products;
  }
  return withListings(site, [...products.values()], []);
}

/** For a shop that has only the API, as a headless one may. */
export async function readShopifyApi(site: Site): Promise<ShopReading | undefined> {
  if (!(await hasApi(site))) return undefined;
  return withListings(site, await fetchProducts(site), ["The shop does not give its tags. Its CSV export has them."]);
}

async function withListings(site: Site, products: ShopifyProduct[], notes: string[]): Promise<ShopReading> {
  if (products.length === 0) return { address: site.origin(), products: [], notes };
  const { read: listings, failure } = await optional(readListings(site, products.length));
  if (failure) notes.push(`Collections and best-sellers were not read: ${failure.message}`);
  const currency = isRefusal(failure) ? undefined : (await optional(currencyOf(site, !failure))).read;
  return {
    address: site.origin(),
    products: products.flatMap((product) => {
      const { rank, collections = [], isGiftCard } = listings?.get(product.handle) ?? {};
      return variantRecords(product, {
        currency,
        ...(listings && { collections: collections.join("|"), "sales rank": rank, "gift card": isGiftCard }),
      });
    }),
    notes,
  };
}

async function currencyOf(site: Site, apiAnswers: boolean): Promise<string | undefined> {
  return apiAnswers ? readCurrency(site) : contentOf(meta, await site.ask("/meta.json"))?.currency;
}
