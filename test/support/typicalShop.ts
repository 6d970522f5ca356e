import { range } from "../../src/core/lib/numbers.ts";
import { pick, pickWeighted, seededRandom } from "../../src/core/lib/random.ts";

const VENDORS = ["Alder & Ash", "Brackenfell", "Corrie", "Dunmere", "Eskvale"];
const MODELS =
  "Ridge Hollow Cairn Tarn Summit Fell Moor Glen Scree Col Beck Crag Dale Heath Spur Vale Knoll Brook Pike Tor Ledge Gully Mesa Fjord".split(
    " ",
  );
const COLOURS = ["Moss", "Slate", "Rust", "Navy"];
const CLOTHING = ["S", "M", "L", "XL"];

/** Each need, as its products are tagged and as reviewers put it. */
const NEEDS = {
  winter: [
    "I needed it for winter camping.",
    "We go winter camping every year.",
    "Bought it for snow and cold nights.",
  ],
  ultralight: ["I bought it for thru-hiking.", "I do a lot of backpacking.", "Took it backpacking for two weeks."],
  family: ["We use it with our kids.", "Got it for family trips.", "We go car camping with the kids."],
  rain: ["I hike in heavy rain.", "I needed something for wet weather.", "We walk the dog in the rain."],
  travel: ["I bought it for travel.", "I use it for commuting.", "I travel a lot for work."],
};
const PRICE_FACTOR = { winter: 1.5, ultralight: 1.3, family: 0.7, rain: 1, travel: 0.8 };

const TYPES = [
  { type: "Tents", noun: "Tent", price: 320, grams: 2200, sizes: ["1 person", "2 person", "4 person"] },
  { type: "Sleeping Bags", noun: "Sleeping Bag", price: 190, grams: 1100, sizes: ["Regular", "Long"] },
  { type: "Backpacks", noun: "Pack", price: 150, grams: 1300, sizes: ["S", "M", "L"] },
  { type: "Boots", noun: "Boot", price: 160, grams: 900, sizes: ["7", "8", "9", "10", "11"] },
  { type: "Jackets", noun: "Jacket", price: 180, grams: 450, sizes: CLOTHING, colours: true },
  { type: "Trousers", noun: "Trousers", price: 90, grams: 350, sizes: CLOTHING },
  { type: "Stoves", noun: "Stove", price: 70, grams: 300, sizes: [] },
];

const PRAISE = [
  "Great quality.",
  "Love it.",
  "Fast shipping.",
  "Well made and good value.",
  "Would buy again.",
  "Just as described.",
];
const COMPLAINTS = ["Disappointed.", "Arrived late.", "Not worth the price.", "It broke after a month."];

/**
 * A made-up outdoor shop, as rows of a Shopify products export, a Shopify orders export and a Judge.me export. Each
 * customer has one need, and mostly buys products made for it. `truth` is what an import should find.
 */
export function typicalShop({ seed = 1, perType = 40, orders = 9000, reviews = 1500 } = {}) {
  const random = seededRandom(seed);
  const catalog = TYPES.flatMap((kind) => range(perType).map((index) => productOf(kind, index, random)));
  const customers = range(Math.ceil(0.7 * orders)).map((index) => ({
    name: `Made-up Customer ${index}`,
    email: `customer${index}@example.com`,
    need: pick(random, Object.keys(NEEDS)),
  }));
  const sales = range(orders).map((index) => {
    const customer = pick(random, customers);
    const lines = range(pick(random, [1, 1, 1, 2, 2, 3])).map(() => {
      const product = pickWeighted(random, catalog, ({ need, appeal }) => appeal * (need === customer.need ? 12 : 1));
      return { product, variant: pick(random, product.variants) };
    });
    const fate = pickWeighted(random, ["paid", "refunded", "cancelled"], (each) => (each === "paid" ? 48 : 1));
    const date = new Date(Date.UTC(2025, 0, 1) + Math.floor((index / orders) * 600 * 86_400_000));
    return { number: `#${1001 + index}`, customer, lines, fate, date };
  });
  const paid = sales.filter(({ fate }) => fate === "paid");
  const reviewRows = range(reviews).map((index) =>
    reviewRow(paid[Math.floor((index / reviews) * paid.length)], random),
  );

  return {
    files: { products: catalog.flatMap(productRows), orders: sales.flatMap(orderRows), reviews: reviewRows },
    truth: {
      products: catalog.length,
      orders: paid.length,
      reviews: reviewRows.filter(({ curated }) => curated !== "spam").length,
      needOf: new Map(catalog.map(({ handle, need }) => [handle, need])),
      bought: paid.flatMap(({ number, lines }) => [
        ...new Set(lines.map(({ product }) => `${number} ${product.handle}`)),
      ]),
    },
  };
}

function productOf({ type, noun, price, grams, sizes, colours }, index, random) {
  // Past the last model name, titles repeat under another vendor, as they do in real shops.
  const title = `${MODELS[index % MODELS.length]} ${noun}`;
  const vendor = VENDORS[index % VENDORS.length];
  const need = pick(random, Object.keys(NEEDS));
  const handle = `${vendor} ${title}`.toLowerCase().replaceAll(/\W+/g, "-");
  const options = sizes.flatMap((size) =>
    colours ? COLOURS.slice(index % 3, (index % 3) + 2).map((colour) => [size, colour]) : [[size]],
  );
  const hasSkus = random() < 0.3;
  return {
    handle,
    title,
    vendor,
    type,
    need,
    price: (Math.round((price * PRICE_FACTOR[need] * (0.7 + 0.6 * random())) / 5) * 5 - 0.05).toFixed(2),
    grams: Math.round((grams * (need === "ultralight" ? 0.5 : 1) * (0.8 + 0.4 * random())) / 10) * 10,
    status: random() < 0.03 ? "draft" : "active",
    appeal: 0.2 + 4 * random() ** 4,
    variants: (options.length > 0 ? options : [[]]).map((values, place) => ({
      values,
      sku: hasSkus ? `${handle.toUpperCase()}-${place}` : "",
      stock: Math.floor(12 * random()),
    })),
  };
}

function productRows({ handle, title, vendor, type, need, price, grams, status, variants }) {
  const body = `<p>A made-up product.</p><ul><li>Weight: ${grams} g</li><li>Seasons: ${need === "winter" ? 4 : 3}</li><li>Waterproof: ${need === "rain" || need === "winter" ? "Yes" : "No"}</li></ul>`;
  return variants.map(({ values, sku, stock }, place) => {
    const first = (cell) => (place === 0 ? cell : "");
    return {
      Handle: handle,
      Title: first(title),
      "Body (HTML)": first(body),
      Vendor: first(vendor),
      Type: first(type),
      Tags: first(`outdoor, ${need}`),
      Published: first("true"),
      "Option1 Name": first(values.length > 0 ? "Size" : "Title"),
      "Option1 Value": values[0] ?? "Default Title",
      "Option2 Name": first(values.length > 1 ? "Color" : ""),
      "Option2 Value": values[1] ?? "",
      "Variant SKU": sku,
      "Variant Inventory Tracker": "shopify",
      "Variant Inventory Qty": stock,
      "Variant Inventory Policy": "deny",
      "Variant Price": price,
      "Image Src": "",
      "Cost per item": (0.4321 * price).toFixed(4),
      Status: first(status),
    };
  });
}

function orderRows({ number, customer, lines, fate, date }) {
  const createdAt = `${date.toISOString().slice(0, 19).replace("T", " ")} -0500`;
  const total = lines.reduce((sum, { product }) => sum + Number(product.price), 0).toFixed(2);
  return lines.map(({ product, variant }, place) => {
    const first = (cell) => (place === 0 ? cell : "");
    return {
      Name: number,
      Email: customer.email,
      "Financial Status": first(fate === "refunded" ? "refunded" : "paid"),
      Currency: first("USD"),
      Total: first(total),
      "Created at": createdAt,
      "Lineitem quantity": 1,
      "Lineitem name": [product.title, variant.values.join(" / ")].filter(Boolean).join(" - "),
      "Lineitem price": product.price,
      "Lineitem sku": variant.sku,
      "Billing Name": first(customer.name),
      "Billing Street": first("1 Made-up Street"),
      "Billing Phone": first("+1 202 555 0100"),
      "Cancelled at": first(fate === "cancelled" ? createdAt : ""),
      "Refunded Amount": first(fate === "refunded" ? total : "0.00"),
      Vendor: product.vendor,
    };
  });
}

function reviewRow({ customer, lines: [{ product }], date }, random) {
  const rating = pick(random, product.need === customer.need ? [5, 5, 5, 5, 4, 4, 3] : [5, 4, 3, 3, 2, 1]);
  const verdict = () => pick(random, rating >= 3 ? PRAISE : COMPLAINTS);
  return {
    title: verdict().slice(0, -1),
    body: [random() < 0.6 ? pick(random, NEEDS[customer.need]) : "", verdict()].join(" ").trim(),
    rating,
    review_date: new Date(date.getTime() + 14 * 86_400_000).toLocaleDateString("en-GB", { timeZone: "UTC" }),
    curated: random() < 0.02 ? "spam" : "ok",
    reviewer_name: customer.name,
    reviewer_email: random() < 0.9 ? customer.email : "",
    product_id: "",
    product_handle: product.handle,
    reply: "",
    ip_address: "192.0.2.1",
  };
}
