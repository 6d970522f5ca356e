import { once } from "node:events";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { onTestFinished } from "vitest";
import { range } from "../../src/core/lib/numbers.ts";

// Stand-ins for the sites of made-up shops, built from the platforms' documented replies.

/** `interfere` may answer a request in the shop's place. */
export async function serveSite(app, interfere) {
  const requests = [];
  const front = new Hono().all("*", async (c) => {
    const { pathname, search } = new URL(c.req.url);
    requests.push({ path: pathname + search, agent: c.req.header("user-agent"), at: Date.now() });
    return (await interfere?.(c, requests.length)) ?? app.fetch(c.req.raw);
  });
  const server = serve({ fetch: front.fetch, hostname: "127.0.0.1", port: 0 });
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  await once(server, "listening");
  return { address: `http://127.0.0.1:${server.address().port}`, requests };
}

/** The last is the best-seller. */
export function shopifyProducts(count) {
  return range(count).map((at) => ({
    id: 1000 + at,
    handle: `item-${at}`,
    title: `Item ${at}`,
    body_html: "<p>Light &amp; strong</p>",
    vendor: "Corrie",
    product_type: at % 2 ? "Tents" : "Stoves",
    tags: ["camping", "new in"],
    options: [{ name: "Size", position: 1, values: ["S", "L"] }],
    images: [{ src: `/${at}.jpg` }],
    variants: ["S", "L"].map((size) => ({
      option1: size,
      option2: null,
      option3: null,
      sku: null,
      available: at > 0,
      price: "20.00",
      featured_image: null,
    })),
    collections: ["Home page", at % 4 < 2 ? "Summer, light" : "Winter"],
  }));
}

const edges = (nodes, first, after) => {
  const end = Number(after ?? 0) + Number(first);
  return {
    nodes: nodes.slice(Number(after ?? 0), end),
    pageInfo: { hasNextPage: end < nodes.length, endCursor: `${end}` },
  };
};

export function shopifySite(products) {
  const listsOf = (product) => ({
    collections: product.collections.map((title) => ({ handle: title === "Home page" ? "frontpage" : title, title })),
    variants: product.variants.map(({ sku, available, price, option1 }) => ({
      sku,
      availableForSale: available,
      price: { amount: price },
      image: null,
      selectedOptions: [{ name: "Size", value: option1 }],
    })),
  });
  return new Hono()
    .get("/products.json", (c) => {
      const [limit, page] = [Math.min(250, Number(c.req.query("limit") ?? 30)), Number(c.req.query("page") ?? 1)];
      if (limit * page > 25_000) return c.json({ errors: "Page * Limit exceeds the 25000 limit." }, 400);
      const some = products.slice(limit * (page - 1), limit * page);
      return c.json({ products: some.map((product) => ({ ...product, collections: undefined })) });
    })
    .get("/meta.json", (c) => c.json({ currency: "GBP" }))
    .post("/api/:version/graphql.json", async (c) => {
      const { query, variables = {} } = await c.req.json();
      const [[, outer, first], inner] = query.matchAll(/(\w+)\(first: (\d+)/g);
      if (/\btags\b/.test(query) || first * (3 + Number(inner?.[2] ?? 0)) > 1000)
        return c.json({ errors: [{ message: "Access denied, or too complex" }] });
      if (outer !== "products") {
        const lists = listsOf(products.find(({ handle }) => handle === variables.handle));
        return c.json({ data: { product: { rest: edges(lists[outer], first, variables.after) } } });
      }
      const page = edges(query.includes("BEST_SELLING") ? products.toReversed() : products, first, variables.after);
      const nodes = page.nodes.map((product) => ({
        handle: product.handle,
        title: product.title,
        descriptionHtml: product.body_html,
        vendor: product.vendor,
        productType: product.product_type,
        featuredImage: { url: product.images[0].src },
        isGiftCard: product.isGiftCard ?? false,
        priceRange: { minVariantPrice: { currencyCode: "EUR" } },
        ...(inner && { [inner[1]]: edges(listsOf(product)[inner[1]], inner[2]) }),
      }));
      return c.json({ data: { products: { ...page, nodes } } });
    });
}

export function wooProduct(id, more = {}) {
  return {
    id,
    name: `Item ${id}`,
    type: "simple",
    parent: 0,
    sku: `W${id}`,
    permalink: `https://shop.example/product/item-${id}/`,
    short_description: "",
    description: "<p>Warm</p>",
    prices: { price: "1250", currency_code: "EUR", currency_minor_unit: 2 },
    average_rating: "0",
    review_count: 0,
    images: [{ src: `/${id}.jpg` }],
    categories: [{ id: 1, name: "Clothing", slug: "clothing" }],
    tags: [],
    attributes: [],
    variations: [],
    is_purchasable: true,
    is_in_stock: true,
    ...more,
  };
}

/** The shop hides what is sold out. The last product is the best-seller. */
export function wooSite({ products, reviews = [], folder = "", plainPermalinks = false }) {
  const categories = [
    { id: 1, name: "Clothing", parent: 0 },
    { id: 2, name: "Hats &amp; caps", parent: 1 },
  ];
  const paged = (c, items) => {
    const [size, page] = [Number(c.req.query("per_page") ?? 10), Number(c.req.query("page") ?? 1)];
    if (size > 100) return c.json({ code: "rest_invalid_param" }, 400);
    const headers = { "X-WP-Total": `${items.length}`, "X-WP-TotalPages": `${Math.ceil(items.length / size)}` };
    return c.json(items.slice(size * (page - 1), size * page), 200, headers);
  };
  return new Hono().get("*", (c) => {
    const route =
      c.req.path === `${folder}/`
        ? c.req.query("rest_route")
        : !plainPermalinks && c.req.path.replace(`${folder}/wp-json`, "");
    if (route === "/wc/store/v1/products/categories") return c.json(categories);
    if (route === "/wc/store/v1/products/reviews") return paged(c, reviews);
    if (route !== "/wc/store/v1/products") return c.html("<h1>Welcome</h1>");
    const listed = products.filter(
      ({ type, hidden, is_in_stock }) =>
        (type === "variation") === (c.req.query("type") === "variation") &&
        !(hidden && c.req.query("catalog_visibility") === "catalog") &&
        (is_in_stock || c.req.queries("stock_status[]")?.includes("outofstock")),
    );
    return paged(c, c.req.query("orderby") === "popularity" ? listed.toReversed() : listed);
  });
}
