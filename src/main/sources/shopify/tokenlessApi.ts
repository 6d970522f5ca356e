import { z, type ZodType } from "zod";
import { contentOf, type Site } from "../site.ts";
import type { ShopifyProduct } from "./products.ts";

/** A retired version falls forward to the oldest that is still served. */
const ENDPOINT = "/api/2026-10/graphql.json";
const PAGE_INFO = "pageInfo { hasNextPage endCursor }";
const MAX_PRODUCTS = 25_000;

// A query may cost 1,000, and each object that it could give costs about one. The sizes of the pages keep below that.
const COLLECTIONS = `nodes { handle title } ${PAGE_INFO}`;
const VARIANTS = `nodes { sku availableForSale price { amount } compareAtPrice { amount } image { url } selectedOptions { name value } } ${PAGE_INFO}`;

type Connection<T> = { nodes: T[]; pageInfo: { hasNextPage: boolean; endCursor?: string | null } };

function connection<T>(node: ZodType<T>): ZodType<Connection<T>> {
  return z.object({
    nodes: z.array(node),
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullish() }),
  });
}

const picture = z.object({ url: z.string() }).nullish();
const collections = connection(z.object({ handle: z.string(), title: z.string() }));
const variants = connection(
  z.object({
    sku: z.string().nullish(),
    availableForSale: z.boolean(),
    price: z.object({ amount: z.string() }),
    compareAtPrice: z.object({ amount: z.string() }).nullish(),
    image: picture,
    selectedOptions: z.array(z.object({ name: z.string(), value: z.string() })),
  }),
);

const CURRENCY = "{ products(first: 1) { nodes { priceRange { minVariantPrice { currencyCode } } } } }";
const priced = z.object({ priceRange: z.object({ minVariantPrice: z.object({ currencyCode: z.string() }) }) });
const currency = z.object({ products: z.object({ nodes: z.array(priced) }) });

/** Where a product stands in its shop. The best-seller has the `rank` 1. */
export type ShopPlacement = { rank: number; collections: string[]; isGiftCard: boolean };

export async function hasApi(site: Site): Promise<boolean> {
  const reply = await site.ask(ENDPOINT, { query: CURRENCY });
  if (/channel is locked/i.test(reply.text)) throw site.locked();
  return contentOf(z.object({ data: currency }), reply) !== undefined;
}

export async function readCurrency(site: Site): Promise<string | undefined> {
  return (await query(site, currency, CURRENCY)).products.nodes.at(0)?.priceRange.minVariantPrice.currencyCode;
}

/** By handle. */
export async function readListings(site: Site, expected: number): Promise<Map<string, ShopPlacement>> {
  const node = z.object({ handle: z.string(), isGiftCard: z.boolean(), collections });
  const fields = `handle isGiftCard collections(first: 15) { ${COLLECTIONS} }`;
  const listings = new Map<string, ShopPlacement>();
  site.report("Reading your collections and best-sellers", 0.5);
  for await (const product of eachProduct(site, "first: 50, sortKey: BEST_SELLING", fields, node)) {
    const { handle, isGiftCard } = product;
    const all = await withRest(site, handle, product.collections, ["collections", COLLECTIONS], collections);
    // Every shop has these two, which say nothing of a product.
    const titles = all.filter((each) => !["all", "frontpage"].includes(each.handle)).map(({ title }) => title);
    const cells = titles.map((title) => title.replaceAll("|", "/"));
    listings.set(handle, { rank: listings.size + 1, collections: cells, isGiftCard });
    site.report("Reading your collections and best-sellers", 0.5 + Math.min(0.5, (0.5 * listings.size) / expected));
  }
  return listings;
}

/** As `/products.json` would list them, but for their tags, which need a token. */
export async function fetchProducts(site: Site): Promise<ShopifyProduct[]> {
  const text = z.string();
  const node = z.object({
    handle: text,
    title: text,
    descriptionHtml: text,
    vendor: text,
    productType: text,
    featuredImage: picture,
    variants,
  });
  const fields = `handle title descriptionHtml vendor productType featuredImage { url } variants(first: 8) { ${VARIANTS} }`;
  const products: ShopifyProduct[] = [];
  for await (const product of eachProduct(site, "first: 20, sortKey: ID", fields, node)) {
    const all = await withRest(site, product.handle, product.variants, ["variants", VARIANTS], variants);
    products.push({
      handle: product.handle,
      title: product.title,
      body_html: product.descriptionHtml,
      vendor: product.vendor,
      product_type: product.productType,
      options: all.at(0)?.selectedOptions ?? [],
      images: product.featuredImage ? [{ src: product.featuredImage.url }] : [],
      variants: all.map(({ sku, availableForSale, price, compareAtPrice, image, selectedOptions }) => {
        const [option1, option2, option3] = selectedOptions.map(({ value }) => value);
        const shown = image && { src: image.url };
        return {
          option1,
          option2,
          option3,
          sku,
          price: price.amount,
          compare_at_price: compareAtPrice?.amount,
          available: availableForSale,
          featured_image: shown,
        };
      }),
    });
    site.report(`Reading your products: ${products.length.toLocaleString("en")} so far`, 0.25);
  }
  return products;
}

async function* eachProduct<T>(site: Site, order: string, fields: string, node: ZodType<T>): AsyncGenerator<T> {
  const text = `query($after: String) { products(${order}, after: $after) { nodes { ${fields} } ${PAGE_INFO} } }`;
  const page = z.object({ products: connection(node) });
  yield* eachNode(site, async (after) => (await query(site, page, text, { after })).products);
}

/** A product's collections or variants, of which `first` is the page that came with it. */
async function withRest<T>(
  site: Site,
  handle: string,
  first: Connection<T>,
  [name, fields]: [string, string],
  schema: ZodType<Connection<T>>,
): Promise<T[]> {
  const text = `query($handle: String!, $after: String) { product(handle: $handle) { rest: ${name}(first: 150, after: $after) { ${fields} } } }`;
  const page = z.object({ product: z.object({ rest: schema }) });
  const pageAfter = async (after?: string) =>
    after ? (await query(site, page, text, { handle, after })).product.rest : first;
  const all: T[] = [];
  for await (const node of eachNode(site, pageAfter)) all.push(node);
  return all;
}

async function* eachNode<T>(site: Site, pageAfter: (cursor?: string) => Promise<Connection<T>>): AsyncGenerator<T> {
  const cursors = new Set<string | undefined>();
  let [cursor, count]: [string | undefined, number] = [undefined, 0];
  while (!cursors.has(cursor) && count < MAX_PRODUCTS) {
    cursors.add(cursor);
    const { nodes, pageInfo } = await pageAfter(cursor);
    yield* nodes;
    if (!pageInfo.hasNextPage) return;
    count += Math.max(1, nodes.length);
    cursor = pageInfo.endCursor ?? undefined;
  }
  throw site.fault("has a list that does not end within the 25,000 entries that Shopify gives.");
}

/** Errors can come with the status 200, and beside a part of the data. */
async function query<T>(site: Site, data: ZodType<T>, text: string, variables = {}): Promise<T> {
  const reply = await site.ask(ENDPOINT, { query: text, variables });
  return site.expect(z.object({ data, errors: z.tuple([]).nullish() }), reply).data;
}
