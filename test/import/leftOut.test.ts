import { expect, test } from "vitest";
import { unpackAndImport } from "../../src/main/usecases/importFiles.ts";
import { zip } from "../support/containers.ts";
import { importTables, newPath, projectOf, query, quietly } from "../support/project.ts";

const products = "product_id,name\na,Tent\n";
const notesOf = (path, tables) =>
  importTables(path, tables)
    .flatMap(({ notes }) => notes)
    .join("\n");

test("a filled column with no header is reported, and an empty one is not", () => {
  expect(notesOf(newPath(), { products: "product_id,,name,\na,red,Tent,\n" })).toContain(
    "1 column skipped for having no header (column 2).",
  );
});

test("an order whose currency is no code is reported", () => {
  const orders = "order_id,product_id,order_total,currency\n1,a,5,USD\n2,a,5,US$\n3,a,5,\n";
  expect(notesOf(newPath(), { products, orders })).toMatch(/1 row counted in the shop's main currency.*\(row 3\)/);
});

test("an accent is one value however it is encoded, but an address stays as it is", () => {
  const [composed, apart] = ["Café", "Café".normalize("NFD")];
  const path = projectOf({
    products: `product_id,name,colour,image\n${apart},Tent,${composed},/${apart}.png\nb,Tarp,${apart},\n`,
    reviews: `shopper_id,product_id\ns,${composed}\n`,
  });
  expect(query(path, "SELECT cells FROM attributes WHERE name = 'colour'")).toEqual([[`["","${composed}"]`]]);
  expect(query(path, "SELECT image FROM products JOIN reviews ON product = products.row")).toEqual([[`/${apart}.png`]]);
});

const reviewsOf = (...rows) => ({ reviews: `email,product_id,rating,date,status\n${rows.join("\n")}` });
const by = (name, status) => `${name}@example.com,a,5,2026-03-04,${status}`;
const OLDER = reviewsOf(by("pat", "ok"), by("sam", "ok"));
const NEWER = reviewsOf(by("pat", "spam"), by("sam", "ok"));

test.each([[[OLDER, NEWER]], [[NEWER]]])("an older export does not bring back a review marked as spam", (earlier) => {
  const path = projectOf({ products });
  for (const tables of earlier) importTables(path, tables);
  expect(notesOf(path, OLDER)).toMatch(/1 row skipped because another export shows the review as spam.*\(row 2\)/);
  expect(query(path, "SELECT count(*) FROM reviews")).toEqual([[1]]);
});

test("a review whose double was rejected stands", () => {
  const path = projectOf({ products, ...reviewsOf(by("pat", "rejected"), by("pat", "ok")) });
  expect(notesOf(path, OLDER)).not.toContain("skipped");
  expect(query(path, "SELECT count(*) FROM reviews")).toEqual([[2]]);
});

test("a zip that fails its own check is refused", async () => {
  const bytes = zip({ "p.csv": products });
  bytes[bytes.indexOf("PK\x01\x02") + 16]++;
  await expect(unpackAndImport({ path: newPath(), files: [{ name: "p.zip", bytes }] }, quietly)).rejects.toThrow(
    /damaged/,
  );
});
