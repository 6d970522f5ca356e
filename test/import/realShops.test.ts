import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { importFiles } from "../../src/main/usecases/importFiles.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { bytesOf } from "../support/files.ts";
import { importTables, newPath, projectOf, query, quietly } from "../support/project.ts";

const products = "product_id,name\n1,Ridge\n2,Dome\n3,Tunnel\n";
const stored = (path) => readFileSync(path, "latin1");
const namesOf = (path, owner) => summarise(path).columns[owner].map(({ name }) => name);
const lines = (path) =>
  query(
    path,
    `SELECT date, products.id FROM order_lines JOIN orders ON orders.row = "order" JOIN products ON products.row = product ORDER BY 1, 2`,
  );

describe("attributes with a field's name", () => {
  test("every product is kept and shown, and the columns are attributes", () => {
    const path = projectOf({
      a: `product_id,name,title,type,status,stock,price,date,text,rating,image,email_opt_in,order
1,Ridge,Dr,simple,new,high,under 20,spring,bold,4,sporty,yes,2
2,Dome,Ms,bundle,used,low,20 to 50,autumn,plain,5,classic,no,1
3,Tunnel,Ms,bundle,active,low,over 50,autumn,plain,5,classic,no,3`,
      shoppers:
        "shopper_id,title,status,email_opt_in,rating,product,cost,member,work\nx,Dr,single,yes,4,tent,low,yes,desk\n",
    });
    expect(summarise(path).counts).toMatchObject({ products: 3, sellable: 3, shoppers: 1, reviews: 0 });
    expect(namesOf(path, "products").join()).toBe(
      "title,type,status,stock,price,date,text,rating,image,email_opt_in,order",
    );
    expect(namesOf(path, "shoppers").join()).toBe("title,status,email_opt_in,rating,product,cost,member,work");
  });

  test("a word that hides a product is never passed over, and hidden products are reported", () => {
    const of = (statuses) => ({ products: statuses.map((status, at) => ({ product_id: at, name: "Tent", status })) });
    expect(() => projectOf(of(["new", "used", "discontinued"]))).toThrow(/make the column an attribute/);
    expect(importTables(newPath(), of(["active", "draft"]))[0].notes.join()).toMatch(/not shown.*row 3/);
  });

  test("a range among prices with decimal commas is the cell that is named", () => {
    expect(() => projectOf({ products: "product_id;name;price\n1;a;5,50\n2;b;6,50\n3;c;5 bis 9\n" })).toThrow(
      /row 4: "5 bis 9"/,
    );
  });
});

describe("what is private", () => {
  test.each(["UnitCost", "costPrice", "Dealer price", "item.cost", "Price (wholesale)"])("%s is a cost", (header) => {
    const path = projectOf({ sheet: `Item,${header},Price (retail),Tags\nRidge,7777,9,"light, cost:7777"\n` });
    expect(query(path, "SELECT price FROM variants")).toEqual([[9]]);
    expect(stored(path)).not.toMatch(/7777/);
  });

  test.each([
    "Default Address Address1",
    "Client name",
    "Name of customer",
    "billing.firstName",
    "Ship To Street 2",
    "Phone #",
    "What is your name?",
    "Name (Billing)",
  ])("%s is personal", (header) => {
    const path = projectOf({ shoppers: [{ shopper_id: "x", [header]: "PLANTED" }] });
    expect(stored(path)).not.toMatch(/planted/i);
  });

  test("contacts in open answers, in ids and among products are not stored", () => {
    const path = projectOf({
      products: "product_id,name,Supplier\n1,Ridge,planted@example.com\n",
      shoppers:
        "shopper_id,Wish,Share\nPat <planted@example.com>,Write to planted@example.com,0.0123456789\ny,None,1\n",
    });
    expect(stored(path)).not.toMatch(/planted|Pat </);
    expect(stored(path)).toMatch(/0\.0123456789/);
  });

  test("a customer's name may stand for an id, as a code", () => {
    const path = projectOf({ products });
    const bytes = bytesOf("Order number,Customer,Item\n1,Pat Planted,Ridge\n2,pat planted,Dome\n");
    importFiles(
      { path, files: [{ name: "a.csv", bytes, columns: [{ name: "Customer", field: "shopper_id" }] }] },
      quietly,
    );
    expect(summarise(path).counts).toMatchObject({ shoppers: 1, orders: 2 });
    expect(stored(path)).not.toMatch(/planted/i);
  });
});

describe("one person, one shopper", () => {
  const files = {
    customers: "Customer ID,Email,Accepts Email Marketing,Note\n'7001,pat@example.com,yes,\n",
    orders: "order_id,product_id,customer_id,email\n1,1,7001,pat@example.com\n",
    reviews: "product_id,email,rating,text\n2,PAT@example.com,5,Dry\n",
  };

  test("an id and an email join up, whichever file comes first", async () => {
    await fc.assert(
      fc.property(fc.shuffledSubarray(Object.keys(files), { minLength: 3 }), (names) => {
        const path = projectOf({ products });
        for (const name of names) importTables(path, { [name]: files[name] });
        expect(query(path, "SELECT id FROM shoppers")).toEqual([["7001"]]);
        expect(importTables(path, files).some(({ changed }) => changed)).toBe(false);
      }),
      { numRuns: 12 },
    );
  });

  test.each(["0", "0.0"])("guests with the id %s are not all one shopper", (id) => {
    const path = projectOf({
      products,
      orders: `order_id,product_id,customer_id,email
1,1,${id},a@example.com
2,1,${id},b@example.com
3,1,Guest,
4,1,,noreply@example.com
5,1,,noreply@example.com`,
    });
    expect(query(path, "SELECT count(shopper), count(DISTINCT shopper) FROM orders")).toEqual([[2, 2]]);
  });
});

describe("two systems", () => {
  const header = "order_id,product_id,date,status\n";
  const web = `${header}1,1,2026-01-05,paid\n2,1,2026-01-06,paid\n3,1,2026-01-07,refunded\n`;
  const till = `${header}1,2,2026-03-05,paid\n2,2,2026-03-06,refunded\n3,2,2026-03-07,paid\n`;

  test("orders that share a number are all kept, in any order and however often they come", async () => {
    const both = lines(projectOf({ products, web })).concat(lines(projectOf({ products, till })));
    await fc.assert(
      fc.property(fc.shuffledSubarray([web, till, web, till], { minLength: 4 }), (turns) => {
        const path = projectOf({ products });
        const notes = turns.flatMap((orders) => importTables(path, { orders })[0].notes);
        expect(lines(path)).toEqual(both);
        expect(notes.filter((note) => /same number/.test(note))).toHaveLength(1);
      }),
      { numRuns: 8 },
    );
  });

  test("each can still be added to or refunded", () => {
    const path = projectOf({ products, web, till });
    importTables(path, { orders: `${header}1,1,2026-01-05,refunded\n` });
    importTables(path, { orders: `${header}1,3,2026-03-05,paid\n` });
    expect(lines(path)).toEqual([
      ["2026-01-06", "1"],
      ["2026-03-05", "2"],
      ["2026-03-05", "3"],
      ["2026-03-07", "2"],
    ]);
  });

  test("an id that belongs to one product does not outweigh the name of another", () => {
    const [, report] = importTables(newPath(), {
      products,
      orders: "Order number,Item id,Item\n1,1,Dome\n2,1,Ridge\n3,3,Old name\n",
    });
    expect(report.kept).toBe(2);
    expect(report.unmatched[0].candidates.map(({ id }) => id)).toEqual(["1", "2"]);
  });
});

describe("hand-made sheets", () => {
  test("cancelled, refunded and unpaid orders are left out, however the sheet says so", () => {
    const path = projectOf({
      products,
      a: `Order Number,Order Status,Order Refund Amount,Order Total Amount,Item Name
1,Completed,5,20,Ridge
2,Completed,-20,20,Ridge
3,Pending payment,0,20,Ridge
4,Cancelled by customer,0,20,Ridge`,
      b: "order_id,product_id,cancelled_at,refunded\n5,1,,no\n6,1,2026-01-01,no\n7,1,,yes\n",
      c: "order_id,product_id,product_name,refunded\n8,8812,Dome,0.00\n",
    });
    expect(query(path, "SELECT id FROM orders ORDER BY 1").flat()).toEqual(["1", "5", "8"]);
  });

  test("headings between products are skipped, and codes, prices and stock are found", () => {
    const path = projectOf({ a: "Code,Product,RRP,On hand,Active?\nTENTS,,,,\nT1,Ridge,£9,10+,Y\nT2,Ridge,£12,3,N\n" });
    expect(
      query(path, "SELECT products.id, status, price, in_stock FROM products JOIN variants ON product = row"),
    ).toEqual([
      ["T1", "active", 9, 1],
      ["T2", "hidden", 12, 1],
    ]);
  });

  test("a sales book is not taken for a catalog", () => {
    expect(() => projectOf({ a: "Date,Product,Qty,Customer\n2026-01-01,Ridge,1,Pat\n" })).toThrow(/shopper_id/);
  });
});

describe("review apps", () => {
  const reviews = (...cells) => cells.map(([body, rating]) => ({ body, rating, review_date: "", product_id: 1 }));

  test("HTML becomes text, and other text stays", () => {
    const path = projectOf({ products, reviews: reviews(["I&#x27;m dry<br>Yes", 5], ["a <b> c  & d", 5]) });
    expect(query(path, "SELECT text FROM reviews").flat()).toEqual(["I'm dry\nYes", "a <b> c  & d"]);
  });

  test("a stray rating above the scale is refused", () => {
    expect(() => projectOf({ products, reviews: reviews(["a", 5], ["b", 4], ["c", 50]) })).toThrow(/row 4: "50"/);
  });
});

describe("replacing the catalog", () => {
  const shopify = (handle) => `Handle,Title,Variant Price\n${handle},Tent,5\n`;

  test("an export in parts is one catalog, but two exports are not", () => {
    expect(summarise(projectOf({ a: shopify("a"), b: shopify("b"), c: shopify("c") })).counts.sellable).toBe(3);
    expect(() => projectOf({ a: shopify("a"), b: shopify("a") })).toThrow(/both list products/);
  });

  test.each([
    ["Handle,Title,Option1 Name,Option1 Value,SKU,HS Code,COO,Available\na,Tent,Size,S,,,,4\n", /inventory export/],
    ["Name,Value,Times used\nSPRING10,10,4\n", /has none of your products/],
  ])("a stray file does not: %j", (stray, message) => {
    expect(() => importTables(projectOf({ products: shopify("a") }), { stray })).toThrow(message);
  });

  test("a product that was dropped comes back with its orders", () => {
    const path = projectOf({ products, orders: "order_id,product_id\n1,3\n" });
    const before = summarise(path);
    importTables(path, { products: products.replace("3,Tunnel\n", "") });
    expect(importTables(path, { products })[0].changes.added.examples).toEqual(["Tunnel"]);
    expect(summarise(path).counts).toEqual(before.counts);
  });
});

test("the name that a reviewer signs with is not stored", () => {
  const path = projectOf({
    products: "product_id,name\n1,Ridge\n",
    reviews: "product_id,reviewer_name,rating,text\n1,will PLANTED,5,It will last. Thanks from Will Planted\n",
  });
  expect(query(path, "SELECT text FROM reviews")).toEqual([["It will last. Thanks from … …"]]);
});

test("ratings on a second scale are refused, and a few low ones on the same scale are not", () => {
  const rated = (count, highest) =>
    Array.from({ length: count }, (_, index) => ({
      shopper_id: `${highest}-${index}`,
      product_id: 1,
      rating: 1 + (index % highest),
    }));
  const path = projectOf({ products: "product_id,name\n1,Ridge\n", reviews: rated(40, 10) });
  expect(() => importTables(path, { reviews: rated(40, 5) })).toThrow(
    /go up to 5, but those imported before go up to 10/,
  );
  expect(importTables(path, { reviews: rated(5, 5) })[0].kept).toBe(5);
});
