import { range } from "../../src/core/lib/numbers.ts";

const MONTHS = range(12);
const day = (month, date) => `2026-${String(month + 1).padStart(2, "0")}-${String(date).padStart(2, "0")}`;
const padded = (number) => String(number).padStart(4, "0");

/**
 * A made-up year of a shop with a web site and a till, whose order numbers overlap: each month's catalog, the rows that
 * its exports could hold, and what they should come to. `pick(n)` gives a whole number below n.
 */
export function simulatedYear(pick) {
  const products = range(10).map((number) => ({
    number,
    price: 10 + 5 * number,
    from: number < 7 ? 0 : 1 + pick(10),
    until: number === 0 ? 6 + pick(5) : 12,
    // The months in which its handle, its title and its SKUs change, if they do.
    changes: [1 + pick(16), 1 + pick(16), 1 + pick(16)],
    sizes: number % 3 === 0 ? ["S", "M"] : [""],
  }));
  function listing({ number, changes }, month, size) {
    const [handle, title, sku] = changes.map((at) => Number(month >= at));
    // With all three changed at once, nothing would tell that it is the same product.
    const isAllAtOnce = new Set(changes).size === 1;
    return {
      handle: `tent-${number}${handle && !isAllAtOnce ? "-new" : ""}`,
      title: `${title ? "Renamed" : "Ridge"} ${number}`,
      sku: padded(100 * sku + 10 * (number + 1) + size.length + Number(size === "M")),
    };
  }
  const onSale = (month) => products.filter(({ from, until }) => from <= month && month < until);
  const catalogs = MONTHS.map((month) =>
    onSale(month).flatMap((product) =>
      product.sizes.map((size) => {
        const { handle, title, sku } = listing(product, month, size);
        const option = { "Option1 Name": size && "Size", "Option1 Value": size };
        return { Handle: handle, Title: title, ...option, "Variant SKU": sku, "Variant Price": product.price };
      }),
    ),
  );
  const finalId = (product) => listing(product, product.until - 1, "").handle;

  const truth = { lines: [], revenue: 0, reviews: [], shoppers: new Set() };
  const [orders, reviews] = [[], []];
  for (const at of range(60)) {
    // The till reaches each number half a year after the site.
    const [month, number] = [Math.floor(at / 5), 1 + (at % 30)];
    const [date, person] = [day(month, 1 + pick(14)), 1 + at - pick(Math.min(at + 1, 12))];
    const offered = onSale(month).flatMap((product) => product.sizes.map((size) => ({ product, size })));
    const items = [...new Set(range(1 + pick(3)).map(() => offered[pick(offered.length)]))];
    const isGuest = pick(6) === 0;
    const who = isGuest
      ? { shopper_id: "", email: "" }
      : { shopper_id: padded(person), email: `p${person}@example.com` };
    const fate = ["paid", "paid", "paid late", "failed", "cancelled", "line refunded", "line returned"][pick(7)];
    if (!isGuest) truth.shoppers.add(person);

    const kept = new Map();
    items.forEach(({ product, size }, place) => {
      const { title, sku } = listing(product, month, size);
      const quantity = 1 + pick(3);
      const row = {
        order_id: padded(number),
        product_id: "",
        product_name: size ? `${title} - ${size}` : title,
        sku: pick(2) ? sku : "",
        ...who,
        date,
        quantity,
        price: product.price,
      };
      const isFirst = place === 0;
      const statuses = {
        "paid late": ["Pending payment", "completed"],
        failed: ["pending", "failed"],
        cancelled: ["paid", "Cancelled by customer"],
        "line refunded": isFirst ? ["paid", "refunded"] : ["paid"],
      }[fate] ?? ["paid"];
      orders.push(...statuses.map((status) => ({ ...row, status })));
      const isReturned = fate === "line returned" && isFirst;
      if (isReturned) orders.push({ ...row, date: day(month, 16 + pick(12)), quantity: -1, status: "paid" });

      const left = ["paid", "completed"].includes(statuses.at(-1)) ? quantity - Number(isReturned) : 0;
      if (left > 0) kept.set(product, (kept.get(product) ?? 0) + left);
      truth.revenue += left * product.price;
      if (!isFirst || pick(2)) return;
      const review = { rating: 1 + pick(5), review_date: date, body: `Order ${at}`, reviewer_email: who.email };
      reviews.push({ ...review, product_handle: listing(product, month, size).handle });
      truth.reviews.push([review.body, finalId(product), isGuest ? null : person]);
    });
    for (const [product, quantity] of kept)
      truth.lines.push([number, date, isGuest ? null : person, finalId(product), quantity]);
  }
  const shoppers = Array.from(truth.shoppers, (person) => ({ shopper_id: padded(person), age: 20 + person }));
  const listed = products.map((product) => [finalId(product), product.until < 12 ? "gone" : "active"]);
  return { catalogs, orders, reviews, shoppers, truth: { ...truth, products: listed } };
}
