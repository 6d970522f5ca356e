import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { unpackAndImport } from "../../src/main/usecases/importFiles.ts";
import { asktree } from "../support/commandLine.ts";
import { workbook, zip } from "../support/containers.ts";
import { bytesOf, scratchFolder, writeTables } from "../support/files.ts";
import { newPath, query, quietly } from "../support/project.ts";

const CATALOG = "SELECT products.id, name, price FROM products JOIN variants ON product = row";

async function imported(content) {
  const path = newPath();
  await unpackAndImport({ path, files: [{ name: "file", bytes: bytesOf(content) }] }, quietly);
  return query(path, CATALOG);
}

const HEADER = ["product_id", "name", "price"];
const ITEM =
  "<g:id>007</g:id><title>Caf&#233; &amp; co</title><g:shipping><g:price>5 USD</g:price></g:shipping><g:price>19.99 USD</g:price>";
const rss = (item) =>
  `<?xml version="1.0"?><rss xmlns:g="http://base.google.com/ns/1.0"><channel><item>${item}</item></channel></rss>`;

test.each([
  ["a workbook", zip(workbook({ 1: ["Our range"], 3: HEADER, 4: ["007", "Café &amp; co", 19.990000000000002] }))],
  ["an RSS feed", rss(ITEM)],
  ["an Atom feed", `<feed xmlns:g="http://base.google.com/ns/1.0"><entry><link href="/a"/>${ITEM}</entry></feed>`],
  ["JSON Lines", '\n{"product": {"id": "007"}, "name": "Café & co", "price": 19.99, "uses": ["a", "b"]}\n'],
  ["a zip", zip({ "export/p.csv": "product_id,name,price\n007,Café & co,19.99\n", "__MACOSX/._p.csv": "\0" })],
])("%s gives the same catalog", async (_, content) => {
  expect(await imported(content)).toEqual([["007", "Café & co", 19.99]]);
});

test("a long number in JSON Lines stays the id that it was", async () => {
  expect(await imported('{"product_id": 12345678901234567891, "name": "a"}')).toEqual([
    ["12345678901234567891", "a", null],
  ]);
});

function overstated() {
  const bytes = Buffer.from(zipSync({ "p.csv": strToU8("a") }));
  bytes.writeUInt32LE(1e9, bytes.indexOf("PK\x01\x02") + 24);
  return bytes;
}

test.each([
  [/row 5: "1 or 2" in the column price/, zip(workbook({ 1: HEADER, 2: ["a", "b", 1], 5: ["c", "d", "1 or 2"] }))],
  [/10 million rows/, zip(workbook({ 1: HEADER, 99_000_000: ["a"] }))],
  [/not a workbook/, zip({ "xl/workbook.xml": "<" })],
  [/damaged/, zip({ "p.csv": "a" }).subarray(0, 30)],
  [/unpacked, is over the limit/, overstated()],
  [/holds no table/, zip({ "photo.jpg": "a" })],
  [/line 1: the XML is broken/, rss("<title>a</item>")],
  [/own XML entities/, `<!DOCTYPE rss [<!ENTITY a "b">]><rss/>`],
  [/20 levels/, rss("<a>".repeat(50) + "</a>".repeat(50))],
  [/no items/, "<html><body/></html>"],
  [/line 2: this is not one whole JSON object/, '{"product_id": 1}\n{"product_id": 2,\n'],
  [/20 levels/, `${'{"a":'.repeat(50)}1${"}".repeat(50)}`],
  [/row 2: product_id is empty/, '{"product_id": 1, "name": "a"}\n{"name": "b"}'],
  [/1000 columns/, `product_id${",a".repeat(1000)}\n`],
  [/spreadsheet has rounded/, "product_id,name\n3.65275E+11,a\n"],
])("a bad file is refused with %s", async (message, content) => {
  await expect(imported(content)).rejects.toThrow(message);
});

test("the command line takes a mapping and remembers it", () => {
  const path = newPath();
  const { first, second } = writeTables(scratchFolder(), {
    first: "Nr;Ware;VK\n1;Zelt;5,50\n",
    second: "VK;Nr;Ware\n6,50;1;Zelt\n",
  });
  expect(asktree("import", path, first).stderr).toMatch(/no name column.*Nr, Ware, VK/);
  expect(
    asktree("import", path, first, "--map", "Nr=product_id", "--map", "Ware=name", "--map", "VK=price").status,
  ).toBe(0);
  expect(asktree("import", path, second, "--dry-run").stderr).toContain("Changed: 1 (Zelt (price))");
  expect(query(path, CATALOG)).toEqual([["1", "Zelt", 5.5]]);
});

test("the columns that a mapping leaves to a guess are printed, once", () => {
  const path = newPath();
  const { sheet } = writeTables(scratchFolder(), { sheet: "Ware,Price,Dept\nTent,5,Camping\n" });
  expect(asktree("import", path, sheet, "--map", "Ware=name").stderr).toMatch(/guessed.*Ware=name, Price=price/);
  expect(asktree("import", path, sheet).stderr).not.toContain("guessed");
});

test("a workbook's tab is chosen once, and its other tabs are named until then", async () => {
  const path = newPath();
  const bytes = zip(workbook({ 1: ["Day", "Rain"], 2: ["Mon", 1], 3: ["Tue", 2] }, { 1: HEADER, 2: ["1", "Tent", 5] }));
  const read = (tab) => unpackAndImport({ path, files: [{ name: "stock.xlsx", bytes, tab }] }, quietly);
  await expect(read()).rejects.toThrow("Only the longest tab, Tab1, was read. Choose another with --tab: Tab2.");
  await expect(read("Tents")).rejects.toThrow("no tab named Tents. Choose from: Tab1, Tab2.");
  await read("tab2");
  expect(await read()).toMatchObject([{ kept: 1, notes: [] }]);
  expect(query(path, CATALOG)).toEqual([["1", "Tent", 5]]);
});
