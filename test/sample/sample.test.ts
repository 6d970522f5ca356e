import { describe, expect, it } from "vitest";
import { pick, pickWeighted, seededRandom } from "../../src/core/lib/random.ts";
import { sampleShop } from "../../src/core/sample/sampleShop.ts";

type Row = Record<string, string>;

const shop = sampleShop();
const products = new Map(shop.products.map((row) => [row.product_id, row]));
const shoppers = new Map(shop.shoppers.map((row) => [row.shopper_id, row]));
const joined = (row: Row): Row => ({ ...row, ...shoppers.get(row.shopper_id), ...products.get(row.product_id) });
const isBike = (row: Row) => /bikes$/i.test(row.type);
const sales = shop.orders.map(joined);
const bikeSales = sales.filter(isBike);

const WHERE = "Where do you ride most?";
const amount = (cell = "") => Number(cell.replace(/[^\d.]/g, ""));
const share = (rows: Row[], test: (row: Row) => boolean) => rows.filter(test).length / rows.length;
const having = (rows: Row[], column: string, value: string) =>
  rows.filter((row) => row[column]?.split("|").includes(value));

function bestSellers(rows: Row[]): Row[] {
  const counts = new Map<string | undefined, number>();
  for (const row of rows) counts.set(row.product_id, (counts.get(row.product_id) ?? 0) + 1);
  return shop.products
    .toSorted((a, b) => (counts.get(b.product_id) ?? 0) - (counts.get(a.product_id) ?? 0))
    .slice(0, 5);
}

describe("seeded randomness", () => {
  it("spreads evenly over [0, 1)", () => {
    const draws = Array.from({ length: 5000 }, seededRandom(0));
    expect(draws.every((draw) => draw >= 0 && draw < 1)).toBe(true);
    expect(draws.filter((draw) => draw < 0.3).length / draws.length).toBeCloseTo(0.3, 1);
  });

  it("picks in proportion to weight, and refuses an empty choice", () => {
    const random = seededRandom(1);
    const draws = Array.from({ length: 2000 }, () => pickWeighted(random, [0, 1, 3], (weight) => weight));
    expect(draws).not.toContain(0);
    expect(draws.filter((draw) => draw === 3).length / draws.length).toBeCloseTo(0.75, 1);
    expect(() => pick(random, [])).toThrow(RangeError);
  });
});

describe("the sample shop's files", () => {
  it("are the same for the same seed only", () => {
    expect(sampleShop(1)).toEqual(shop);
    expect(sampleShop(2).orders).not.toEqual(shop.orders);
  });

  it.each(Object.entries(shop))("give every row of %s the same columns", (_, rows) => {
    expect(new Set(rows.map((row) => Object.keys(row).join())).size).toBe(1);
    expect(JSON.stringify(rows)).not.toMatch(/undefined|NaN|null/);
  });

  it("list distinct products, a few sold out or draft", () => {
    expect(products.size).toBe(120);
    expect(new Set(shop.products.map((row) => row.name)).size).toBe(120);
    expect(new Set(shop.products.map((row) => row.description)).size).toBe(120);
    expect(having(shop.products, "stock", "0")).toHaveLength(4);
    expect(having(shop.products, "status", "draft")).toHaveLength(2);
    for (const { price } of shop.products) expect(price).toMatch(/^\$\d{1,3}(,\d{3})?$/);
  });

  it("carry small pictures that are valid addresses", () => {
    for (const { image = "" } of shop.products) {
      expect(image).toMatch(/^data:image\/svg\+xml,%3Csvg[^\s"#<>|]+$/);
      expect(image.length).toBeLessThan(1250);
    }
  });

  it("sell each shopper one bike, and never a draft", () => {
    expect(bikeSales.map((row) => row.shopper_id)).toEqual([...shoppers.keys()]);
    expect(share(sales, (row) => row.status === "active" && /^202[56]-\d\d-\d\d$/.test(row.date ?? ""))).toBe(1);
  });

  it("leave about 3% of the survey empty", () => {
    const cells = shop.shoppers.flatMap((row) => Object.values(row).slice(1));
    expect(cells.filter((cell) => cell === "").length / cells.length).toBeCloseTo(0.03, 2);
  });

  it("hold varied reviews, each written after its purchase", () => {
    const bought = new Map(shop.orders.map((row) => [`${row.shopper_id} ${row.product_id}`, row.date ?? ""]));
    const boughtOn = (row: Row) => bought.get(`${row.shopper_id} ${row.product_id}`) ?? "never";
    expect(share(shop.reviews, (row) => boughtOn(row) < (row.date ?? ""))).toBe(1);
    expect(new Set(shop.reviews.map((row) => row.text)).size).toBeGreaterThan(1200);
    expect(new Set(shop.reviews.map((row) => row.rating))).toEqual(new Set(["1", "2", "3", "4", "5"]));
    expect(shop.reviews.filter((row) => /[{|}]/.test(row.text ?? ""))).toEqual([]);
  });
});

describe("the sample shop's shoppers", () => {
  it.each([
    ["Around town", "Are you short of storage space?", "yes", "tags", "folding"],
    ["Around town", "What do you need to carry?", "Children", "tags", "cargo"],
    ["Around town", "Are there hills on your way?", "yes", "electric", "yes"],
    ["Gravel and towpaths", "What do you need to carry?", "Camping gear", "tags", "touring"],
    ["Mountain trails", "How much riding have you done?", "I've ridden for years", "features", "Full suspension"],
  ])("%s: %s %s favours %s %s", (terrain, question, answer, attribute, value) => {
    const riders = having(bikeSales, WHERE, terrain);
    const rate = (rows: Row[]) => having(rows, attribute, value).length / rows.length;
    expect(rate(having(riders, question, answer))).toBeGreaterThan(rate(riders) + 0.2);
  });

  it("give up aero wheels as road rides get longer", () => {
    const riders = having(bikeSales, WHERE, "Open roads");
    const long = riders.filter((row) => amount(row["How long is a typical ride?"]) > 60);
    const aero = (row: Row) => row.features?.includes("Aero wheels");
    expect(share(long, aero)).toBeLessThan(share(riders, aero) / 2);
  });

  it("mostly spend near their budget", () => {
    const ratio = (row: Row) => amount(row.price) / amount(row["What is your budget?"]);
    expect(share(bikeSales, (row) => ratio(row) > 0.5 && ratio(row) < 1.4)).toBeGreaterThan(0.75);
  });

  it("keep bikes at the top of every terrain's best sellers", () => {
    for (const terrain of new Set(sales.map((row) => row[WHERE] || "Around town"))) {
      expect(share(bestSellers(having(sales, WHERE, terrain)), isBike)).toBeGreaterThanOrEqual(0.8);
    }
  });

  it("rate a bike higher when it fits", () => {
    const reviews = having(shop.reviews.map(joined).filter(isBike), WHERE, "Around town");
    const cramped = having(reviews, "Are you short of storage space?", "yes");
    const delighted = (row: Row) => row.rating === "5";
    const others = cramped.filter((row) => !row.tags.includes("folding"));
    expect(share(having(cramped, "tags", "folding"), delighted)).toBeGreaterThan(share(others, delighted) + 0.1);
  });
});
