import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { cellOf } from "../../src/core/shop/column.ts";
import { readTable } from "../../src/main/sources/files/readTable.ts";
import { bytesOf } from "../support/files.ts";
import { projectOf, query, quietly } from "../support/project.ts";

const read = (content) => readTable({ name: "file.csv", bytes: bytesOf(content) }, quietly);
const rowsOf = ({ columns, rowNumbers }) => rowNumbers.map((_, row) => columns.map((column) => cellOf(column, row)));
const withCells = (name, cells, delimiter) =>
  read(Papa.unparse([["product_id", name], ...cells.map((cell, row) => [row, cell])], { delimiter }));

function datesOf(cells) {
  const orders = cells.map((date, row) => ({ order_id: row, product_id: "A", date }));
  return query(projectOf({ products: "product_id,name\nA,Tent\n", orders }), "SELECT date FROM orders").flat();
}

const CLEAN = "product_id,name,price\n007,Café,1299.5\n8,Tea,4\n";

test.each([
  ["semicolons and decimal commas", "product_id;name;price\n007;Café;1.299,50\n8;Tea;4,00\n"],
  ["tabs and mixed line ends", "product_id\tname\tprice\r\n007\tCafé\t1299.5\r8\tTea\t4\n"],
  [
    "a separator hint, a title and empty rows",
    "sep=;\nOur products, March;;\n\nproduct_id;name;price\n;;\n007;Café;1299.5\n\n8;Tea;4",
  ],
  [
    "padding and a repeated header",
    " product_id , name ,price,\n007 , Café, 1299.5,\nproduct_id,name,price,\n8,Tea,4,\n",
  ],
  ["a byte order mark", `\ufeff${CLEAN}`],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["Windows-1252", Buffer.from(CLEAN, "latin1")],
])("a file with %s reads as the clean one", (_, content) => {
  expect(rowsOf(read(content))).toEqual([
    ["007", "Café", "1299.5"],
    ["8", "Tea", "4"],
  ]);
});

test("any text survives any separator", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...`aé,;\t|"\n' `.split("")) }).map((text) => `<${text}>`);
  await fc.assert(
    fc.property(fc.array(cell, { minLength: 1 }), fc.constantFrom(",", ";", "\t"), (cells, delimiter) => {
      expect(rowsOf(withCells("name", cells, delimiter)).map(([, name]) => name)).toEqual(cells);
    }),
  );
});

test("amounts read the same in any locale's spelling", async () => {
  const cents = fc.array(fc.integer({ min: -1e9, max: 1e9 }), { minLength: 1 });
  await fc.assert(
    fc.property(cents, fc.constantFrom("en", "de", "fr", "de-CH", "en-IN", "sv"), (amounts, locale) => {
      const cells = amounts.map((amount) => (amount / 100).toLocaleString(locale, { minimumFractionDigits: 2 }));
      expect(rowsOf(withCells("price", cells, ";")).map(([, price]) => Number(price))).toEqual(
        amounts.map((amount) => amount / 100),
      );
    }),
  );
});

test.each([
  [["$1,249", "$850"], ",", ["$1249", "$850"]],
  [["1.299 €", "9,90 €"], ";", ["1299 €", "9.9 €"]],
  [["1,250 kg", "0,500 kg"], ";", ["1.25 kg", "0.5 kg"]],
  [["１７２．５", "8"], ",", ["172.5", "8"]],
  [["01234", "10115"], ",", ["01234", "10115"]],
])("%j separated by %j reads as %j", (cells, delimiter, plain) => {
  expect(rowsOf(withCells("value", cells, delimiter)).map(([, value]) => value)).toEqual(plain);
});

test("a number that could be either is refused", () => {
  expect(() => withCells("price", ["5", "1.234"], ";")).toThrow(
    /row 3: "1.234" in the column price could be 1.234 or 1234/,
  );
});

test.each([
  [["2026-03-04T23:10:00-05:00"]],
  [["2026/3/4 10:00 UTC"]],
  [["20260304"]],
  [["04.03.26"]],
  [["04/03/2026", "31/03/2026"]],
  [["3/4/2026 1:05 PM", "3/31/2026"]],
  [["Wed, 4 Mar 2026"]],
  [["March 4th, 2026"]],
  [["4 März 2026"]],
  [["Mi., 4. Mrz. 2026"]],
  [["mercredi 4 mars 2026"]],
  [["4 de marzo de 2026"]],
  [["46085"]],
])("the first of %j is 4 March 2026", (cells) => {
  expect(datesOf(cells)[0]).toBe("2026-03-04");
});

test.each([
  ["04/03/2026", /could be 2026-03-04 or 2026-04-03/],
  ["2026-02-30", /is not a date/],
])("the date %s is refused", (cell, message) => {
  expect(() => datesOf([cell])).toThrow(message);
});
