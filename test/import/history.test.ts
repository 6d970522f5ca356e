import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readProject } from "../../src/main/store/project.ts";
import { readFacts } from "../../src/main/store/shop.ts";
import { importFiles } from "../../src/main/usecases/importFiles.ts";
import { bytesOf } from "../support/files.ts";
import { importTables, projectOf, query, quietly } from "../support/project.ts";

const products = `Handle,Title,Vendor,Option1 Name,Option1 Value,Variant SKU,Variant Price
ash,Custom,Alder,Size,150,TWICE,400
ash,,,,155,,400
birch,Custom,Birch,Size,150,TWICE,400
birch-2,Custom,Birch,Size,160,B160,450
birch-3,Custom,Birch,Size,160,,500
pro,Custom - Pro,Alder,Size,150,,600
wax,Wax,Alder,Title,Default Title,,9
`;

const line = (cells) => ({
  Name: "#1",
  Email: "",
  "Financial Status": "paid",
  "Cancelled at": "",
  "Lineitem name": "Wax",
  "Lineitem quantity": 1,
  "Lineitem sku": "",
  "Lineitem price": "",
  Vendor: "",
  ...cells,
});
const bought = (path) => query(path, "SELECT id FROM order_lines JOIN products ON product = row ORDER BY 1").flat();
const counts = ({ changes }) => Object.values(changes).map(({ count }) => count);
const revision = (path) => readProject(path, readFacts).dataRevision;
const importWith = (path, content, choices, request = {}) =>
  importFiles({ path, files: [{ name: "file.csv", bytes: bytesOf(content), ...choices }], ...request }, quietly)[0];

describe("matching", () => {
  test.each([
    ["a SKU", { "Lineitem name": "Renamed", "Lineitem sku": "b160" }, "birch-2"],
    ["a variant", { "Lineitem name": "Custom - 155" }, "ash"],
    ["a vendor", { "Lineitem name": "custom - 150", Vendor: "BIRCH" }, "birch"],
    ["a price", { "Lineitem name": "Custom - 160", "Lineitem price": "500.00" }, "birch-3"],
    ["a shared SKU and a vendor", { "Lineitem name": "Old", "Lineitem sku": "TWICE", Vendor: "Alder" }, "ash"],
    ["the longest title", { "Lineitem name": "Custom\u00a0-\u00a0Pro - 170" }, "pro"],
  ])("%s tells products apart", (_, cells, id) => {
    expect(bought(projectOf({ products, orders: [line(cells)] }))).toEqual([id]);
  });

  test("ambiguous and unknown names are reported apart, and a resolved name is remembered", () => {
    const path = projectOf({ products });
    const orders = [
      line({ "Lineitem name": "Custom - 150" }),
      line({ "Lineitem name": "Tip" }),
      line({ Vendor: "Birch" }),
    ];
    const report = importWith(path, orders);
    expect(bought(path)).toEqual([]);
    expect(report.notes).toEqual([
      expect.stringMatching(/not clear.*rows 2, 4/),
      expect.stringMatching(/not in the catalog.*row 3/),
    ]);
    expect(report.unmatched[0].candidates.map(({ id }) => id)).toEqual(["ash", "birch"]);

    const resolve = (product) =>
      importWith(
        path,
        orders,
        {},
        {
          resolutions: [
            { name: "custom - 150", product },
            { name: "Tip", product: null },
          ],
        },
      );
    expect(() => resolve("nothing")).toThrow(/no product has that id/);
    expect(resolve("birch").unmatched.map(({ name }) => name)).toEqual(["Wax (Birch)"]);
    importWith(path, [line({ Name: "#2", "Lineitem name": "Custom - 150" })]);
    expect(bought(path)).toEqual(["birch", "birch"]);
  });
});

describe("orders", () => {
  test("a status on an order's first row holds for all of its lines", () => {
    const later = { "Financial Status": "" };
    const orders = [
      line({ "Financial Status": "refunded" }),
      line(later),
      line({ Name: "#2", "Cancelled at": "2026-01-01" }),
      line({ Name: "#2", ...later }),
      line({ Name: "#3", "Lineitem quantity": 0 }),
      line({ Name: "#4", "Financial Status": "partially_refunded" }),
    ];
    expect(query(projectOf({ products, orders }), "SELECT id FROM orders")).toEqual([["#4"]]);
  });

  test("a refund undoes an order, and the older export cannot bring it back", () => {
    const path = projectOf({ products, orders: [line({})] });
    expect(counts(importWith(path, [line({ "Financial Status": "refunded" })]))).toEqual([0, 0, 1]);
    expect(importWith(path, [line({})]).changed).toBe(false);
    expect(bought(path)).toEqual([]);
  });

  test("overlapping exports come to the same as one whole export", async () => {
    const order = fc.array(fc.constantFrom("Wax", "Custom - 155", "Custom - Pro - 150"), {
      minLength: 1,
      maxLength: 3,
    });
    const all = `SELECT id, product, quantity FROM order_lines JOIN orders ON row = "order" ORDER BY 1, 2`;
    await fc.assert(
      fc.property(fc.array(order, { minLength: 2, maxLength: 6 }), fc.nat(), (some, cut) => {
        const orders = some.map((names, at) => names.map((name) => line({ Name: `#${at}`, "Lineitem name": name })));
        const at = cut % orders.length;
        const path = projectOf({ products, orders: orders.slice(at).flat() });
        expect(counts(importWith(path, orders.slice(0, at + 1).flat()))).toEqual([at, 0, 0]);
        expect(query(path, all)).toEqual(query(projectOf({ products, orders: orders.flat() }), all));
      }),
      { numRuns: 10 },
    );
  });
});

describe("reviews", () => {
  test.each([
    [
      "Judge.me",
      "title,body,rating,review_date,reviewer_name,reviewer_email,product_handle\n,Slick,4,04/03/2026,Pat,PAT@example.com,wax",
    ],
    [
      "Yotpo",
      "Product ID,Product URL,Date,Review Content,Review Score,Email\n991,https://example.com/products/wax?v=1,2026-03-04,Slick,4,pat@example.com",
    ],
    ["Okendo", "name,body,rating,dateCreated,handle,email\nPat,Slick,4,2026-03-04T10:00:00Z,wax,pat@example.com"],
    [
      "WooCommerce",
      "comment_post_ID,comment_author,comment_author_email,comment_date,comment_content,comment_approved,rating\nwax,Pat,pat@example.com,2026-03-04,Slick,1,4\nwax,Bot,b@example.com,2026-03-04,Junk,0,1",
    ],
    [
      "Loox",
      "product_handle,product_Id,rating,author,email,body,created_at\nwax,991,4,Pat,pat@example.com,Slick,2026-03-04",
    ],
  ])("a %s export is recognised, and its reviewer is the buyer", (app, reviews) => {
    const path = projectOf({ products, orders: [line({ Email: "pat@example.com" })] });
    expect(importWith(path, reviews).layout.format).toBe(`${app} reviews`);
    expect(query(path, "SELECT rating, reviews.date, text FROM reviews JOIN orders USING (shopper)")).toEqual([
      [4, "2026-03-04", "Slick"],
    ]);
    expect(query(path, "SELECT decision FROM decisions WHERE topic = 'rating scale'")).toEqual([["[1,5]"]]);
    expect(readFileSync(path, "latin1")).not.toMatch(/\bpat\b/i);
  });

  const review = (cells) => ({
    body: "Slick",
    rating: 5,
    review_date: "2026-01-02",
    reviewer_email: "",
    product_handle: "wax",
    curated: "ok",
    ...cells,
  });

  test("a refresh adds, rewords and withdraws, and nameless reviews keep their shoppers", () => {
    const named = { reviewer_email: "a@example.com" };
    const path = projectOf({
      products,
      reviews: [review({}), review({}), review(named), review({ body: "Buy pills" })],
    });
    const next = [
      review({ body: "New" }),
      review({ ...named, rating: 1 }),
      review({}),
      review({}),
      review({ body: "Buy pills", curated: "spam" }),
    ];
    expect(counts(importWith(path, next))).toEqual([1, 1, 1]);
    expect(query(path, "SELECT count(DISTINCT shopper), sum(rating) FROM reviews")).toEqual([[4, 16]]);
    const before = revision(path);
    expect(counts(importWith(path, next))).toEqual([0, 0, 0]);
    expect(revision(path)).toBe(before);
  });

  test("contact details in the text are taken out", () => {
    const path = projectOf({
      products,
      reviews: [review({ body: "Ask a.b@example.com or (202) 555-0100 about 2015 2016 models" })],
    });
    expect(query(path, "SELECT text FROM reviews")).toEqual([["Ask … or … about 2015 2016 models"]]);
  });

  test("a custom question becomes a shopper attribute, and is remembered; a name cannot", () => {
    const path = projectOf({ products });
    const asked = (email, Terrain, date) =>
      review({ reviewer_email: email, Terrain, review_date: date, reviewer_name: "Pat" });
    const keeping = (name) => ({ columns: [{ name, field: "attribute" }] });
    const first = [asked("a@example.com", "Park", "2026-02-01"), asked("a@example.com", "Piste", "2026-01-01")];
    expect(() => importWith(path, first, keeping("reviewer_name"))).toThrow(/it is personal/);
    importWith(path, first, keeping("Terrain"));
    importWith(path, [asked("a@example.com", "", "2026-03-01"), asked("b@example.com", "Powder", "2026-03-01")]);
    expect(query(path, "SELECT cells FROM attributes WHERE owner = 'shoppers'")).toEqual([['["","Park","Powder"]']]);
  });

  test("a hand-made review sheet is not taken for a catalog", () => {
    const path = projectOf({ products });
    expect(importWith(path, "product_id,name,rating,comment\nwax,Pat,5,Slick\n").role).toBe("reviews");
    expect(readFileSync(path, "latin1")).not.toMatch(/\bPat\b/);
  });
});

test("a dry run names what is new, changed and gone, and saves nothing", () => {
  const path = projectOf({ products });
  const before = readFileSync(path);
  const next = products.replace("wax,Wax", "oil,Oil").replace("Pro,Alder,Size,150,,600", "Pro,Elm,Size,150,,550");
  const { changes } = importWith(path, next, {}, { dryRun: true });
  expect(Object.values(changes).map(({ examples }) => examples)).toEqual([
    ["Oil"],
    ["Custom - Pro (price, vendor)"],
    ["Wax"],
  ]);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("a chosen currency outlasts files that name none, or another", () => {
  const path = projectOf({ products });
  importWith(path, products, {}, { currency: "eur" });
  importTables(path, { products, orders: [line({ Currency: "USD" })] });
  expect(readProject(path, readFacts).currency.before).toBe("€");
  expect(() => importWith(path, products, {}, { currency: "dollars" })).toThrow(/not a currency code/);
});
