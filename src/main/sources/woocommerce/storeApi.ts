import { z, type ZodType } from "zod";
import type { ShopReading } from "../shopReading.ts";
import { contentOf, optional, type SiteResponse, type Site } from "../site.ts";
import { category, product, productRecords, review, reviewRecord } from "./records.ts";

const API = "/wc/store/v1/products";
const PAGE_SIZE = 100;
const LAST_PAGE = 1000;
/** Without it, the shop may leave out what is sold out, which would then seem to be gone. */
const ANY_STOCK = ["instock", "outofstock", "onbackorder"].map((status) => `stock_status[]=${status}`).join("&");
/** Without `catalog_visibility`, hidden products are listed too. */
const BEST_SELLING = `catalog_visibility=catalog&${ANY_STOCK}&orderby=popularity&order=desc`;

type Route = (below: string, parameters: string) => string;

const paged = (parameters: string, page: number) => `${parameters}&per_page=${PAGE_SIZE}&page=${page}`;

/** Gives nothing if there is no Store API. `path` may be the folder that WordPress is in, or any page of the site. */
export async function readWooCommerce(site: Site, path: string): Promise<ShopReading | undefined> {
  const typed = path.replace(/(\/index\.php)?\/*$/, "");
  for (const folder of new Set([typed, ""])) {
    // With plain permalinks, only the second works.
    const routes: Route[] = [
      (below, parameters) => `${folder}/wp-json${API}${below}?${parameters}`,
      (below, parameters) => `${folder}/?rest_route=${API}${below}&${parameters}`,
    ];
    for (const route of routes) {
      const first = await site.ask(route("", paged(BEST_SELLING, 1)));
      if (contentOf(z.array(z.unknown()), first)) return readStore(site, folder, route, first);
    }
  }
  return undefined;
}

async function readStore(site: Site, folder: string, route: Route, first: SiteResponse): Promise<ShopReading> {
  const pages = (below: string, parameters: string) => (page: number) =>
    site.ask(route(below, paged(parameters, page)));
  const products = await list(site, ["products", 0, 0.4], product, async (page) =>
    page === 1 ? first : pages("", BEST_SELLING)(page),
  );
  const variations = products.some((each) => each.variations.length > 0)
    ? await list(site, ["variations", 0.4, 0.7], product, pages("", `type=variation&${ANY_STOCK}&orderby=id&order=asc`))
    : [];
  const categories = contentOf(z.array(category), await site.ask(route("/categories", "hide_empty=false"))) ?? [];
  const { read: reviews = [], failure } = await optional(
    list(site, ["reviews", 0.7, 1], review, pages("/reviews", "orderby=id&order=asc")),
  );
  const listed = new Set(products.map(({ id }) => id));
  return {
    address: site.origin() + folder,
    products: productRecords(products, variations, categories),
    reviews: reviews.filter(({ product_id }) => listed.has(product_id)).map(reviewRecord),
    notes: failure ? [`Reviews were not read: ${failure.message}`] : [],
  };
}

/** All the pages of a list. One that shifts between its pages would lose some of its items. */
async function list<T extends { id: number }>(
  site: Site,
  [what, from, to]: [what: string, from: number, to: number],
  item: ZodType<T>,
  ask: (page: number) => Promise<SiteResponse>,
): Promise<T[]> {
  const items = new Map<number, T>();
  const totals = new Set<string | null>();
  site.report(`Reading your ${what}`, from);
  for (let page = 1; page <= LAST_PAGE; page++) {
    const reply = await ask(page);
    const some = site.expect(z.array(item), reply);
    if (totals.add(reply.headers.get("x-wp-total")).size > 1 || some.some(({ id }) => items.has(id)))
      throw site.fault(`changed its ${what} while they were being read. Try again.`);
    for (const each of some) items.set(each.id, each);
    // A cache in front of the shop may drop this header.
    const pages = Number(reply.headers.get("x-wp-totalpages")) || page + Number(some.length === PAGE_SIZE);
    if (page >= pages) return [...items.values()];
    site.report(`Reading your ${what}`, from + ((to - from) * page) / pages);
  }
  throw site.fault(`has over ${(LAST_PAGE * PAGE_SIZE).toLocaleString("en")} ${what}.`);
}
