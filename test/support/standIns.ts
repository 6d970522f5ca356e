import { once } from "node:events";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { onTestFinished } from "vitest";

const TYPES = { html: "text/html; charset=utf-8", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

/**
 * A site on this machine, for the length of the test. `files` are by path, and may be changed as it runs; any other
 * address is a page that says its own path. `requests` lists every request, as "GET /path?query".
 */
export async function standInSite(files, options = {}) {
  const { headers, routes } = options;
  const requests = [];
  const app = new Hono()
    .use(async (c, next) => {
      const { pathname, search } = new URL(c.req.url);
      requests.push(`${c.req.method} ${pathname}${search}`);
      await next();
    })
    .route("/", routes ?? new Hono())
    .all("*", (c) => {
      const path = c.req.path.slice(1) || "index.html";
      const type = TYPES[path.split(".").at(-1)];
      if (Object.hasOwn(files, path))
        return c.body(files[path], 200, { "Content-Type": type ?? TYPES.html, ...headers });
      return type ? c.notFound() : c.html(`<!doctype html><title>${encodeURI(c.req.path)}</title>`);
    });
  const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  await once(server, "listening");
  return { origin: `http://127.0.0.1:${server.address().port}`, requests, files };
}

/**
 * Shopify's Ajax API (shopify.dev/docs/api/ajax) and its customer form. `products` are by handle, each a list of
 * `{ id, options, price, available }` with the price in hundredths. A page gets `window.Shopify` from /shopify.js.
 * Setting `failWith` to a status makes every product request fail with it, and the form too.
 */
export async function standInShopify(files, products, { root = "/", currency = "USD", rate = "1.0", headers } = {}) {
  const shop = { products, cart: { items: [], attributes: {} }, signUps: [], failWith: undefined };
  const routes = new Hono()
    .get("/shopify.js", (c) =>
      c.body(`window.Shopify = ${JSON.stringify({ routes: { root }, currency: { active: currency, rate } })};`, 200, {
        "Content-Type": TYPES.js,
      }),
    )
    .get(`${root}products/:file{.+\\.js}`, (c) => {
      const handle = c.req.param("file").slice(0, -".js".length);
      if (shop.failWith || !Object.hasOwn(products, handle)) return c.body(null, shop.failWith ?? 404);
      const variants = products[handle].map(({ options = ["Default Title"], available = true, ...variant }) => ({
        ...variant,
        title: options.join(" / "),
        options,
        available,
      }));
      return c.json({ handle, requires_selling_plan: variants.some(({ plan }) => plan), variants });
    })
    .post(`${root}cart/add.js`, async (c) => {
      const { items } = await c.req.json();
      const variants = items.map(({ id }) =>
        Object.values(products)
          .flat()
          .find((variant) => variant.id === id),
      );
      if (variants.some((variant) => !variant || variant.available === false))
        return c.json({ status: 422, message: "Cart Error", description: "The product is already sold out." }, 422);
      shop.cart.items.push(...items);
      return c.json({ items });
    })
    .post(`${root}cart/update.js`, async (c) => {
      Object.assign(shop.cart.attributes, (await c.req.json()).attributes);
      return c.json(shop.cart);
    })
    .get(`${root}cart.js`, (c) => c.json({ ...shop.cart, currency }))
    .post("/contact", async (c) => {
      shop.signUps.push({ ...(await c.req.parseBody()) });
      if (shop.failWith) return c.html("<!doctype html><title>Email is invalid</title>");
      return c.redirect(`${new URL(c.req.header("Referer") ?? c.req.url).pathname}?customer_posted=true`);
    });
  return Object.assign(shop, await standInSite(files, { headers, routes }));
}

/** WooCommerce's add-to-cart link, which any page of the shop takes, and its Store API's cart. */
export async function standInWooCommerce(files, { storeApi = true, soldOut = new Set() } = {}) {
  const cart = [];
  const routes = new Hono().all("*", async (c, next) => {
    const { "add-to-cart": id, quantity = 1, rest_route } = c.req.query();
    const route = storeApi && c.req.path === "/" && `${c.req.method} ${rest_route}`;
    if (route === "GET /wc/store/v1/cart") return c.json({ items: cart }, 200, { Nonce: "fresh" });
    if (route === "POST /wc/store/v1/cart/add-item") {
      if (c.req.header("Nonce") !== "fresh") return c.json({ code: "woocommerce_rest_missing_nonce" }, 401);
      const item = await c.req.json();
      if (soldOut.has(item.id)) return c.json({ code: "woocommerce_rest_product_out_of_stock" }, 400);
      cart.push(item);
      return c.json({ items: cart }, 201);
    }
    if (!id) return next();
    cart.push({ id: Number(id), quantity: Number(quantity) });
    return c.html("<!doctype html><title>Added to your cart</title>");
  });
  return { cart, ...(await standInSite(files, { routes })) };
}
