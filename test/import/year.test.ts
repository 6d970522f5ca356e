import * as fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../src/core/lib/numbers.ts";
import { seededRandom } from "../../src/core/lib/random.ts";
import { importFiles } from "../../src/main/usecases/importFiles.ts";
import { bytesOf } from "../support/files.ts";
import { PATIENCE, runs } from "../support/fuzzing.ts";
import { importTables, newPath, query, quietly } from "../support/project.ts";
import { simulatedYear } from "../support/simulatedYear.ts";

const picker = (seed) => {
  const random = seededRandom(seed);
  return (below) => Math.floor(random() * below);
};

const sorted = (rows) => rows.map((row) => JSON.stringify(row)).toSorted();

/** A spreadsheet drops the zeros before a number, and writes dates in its own way. */
const resaved = (row) =>
  Object.fromEntries(
    Object.entries(row).map(([name, cell]) => [
      name,
      String(cell)
        .replace(/^0+(?=\d+$)/, "")
        .replace(/^(\d{4})-(\d\d)-(\d\d)$/, "$3.$2.$1"),
    ]),
  );

/** Cut anywhere, with overlaps, some files re-saved or reversed and some twice. */
function filesOf(rows, pick) {
  const cuts = [0, ...range(pick(6)).map(() => pick(rows.length)), rows.length].toSorted((a, b) => a - b);
  return cuts.slice(1).flatMap((end, at) => {
    const some = rows.slice(Math.max(0, cuts[at] - pick(2) * pick(20)), end);
    const copies = range(some.length > 0 ? 1 + Number(pick(4) === 0) : 0);
    return copies.map(() => (pick(2) ? some : some.toReversed())).map((copy) => (pick(3) ? copy : copy.map(resaved)));
  });
}

/** Shuffled, but for the catalogs, of which the last holds. */
function importsOf(year, pick) {
  const imports = year.catalogs.map((products) => ({ products: pick(3) ? products : products.map(resaved) }));
  for (const role of ["orders", "reviews", "shoppers"])
    for (const rows of filesOf(year[role], pick)) imports.splice(pick(imports.length + 1), 0, { [role]: rows });
  return imports;
}

const PERSON = "(SELECT iif(id LIKE 'review:%', NULL, CAST(id AS INTEGER)) FROM shoppers WHERE shoppers.row = shopper)";

function holdings(path) {
  const rows = (sql) => sorted(query(path, sql));
  return {
    products: rows("SELECT id, status FROM products"),
    shoppers: rows("SELECT CAST(id AS INTEGER) FROM shoppers WHERE id NOT LIKE 'review:%'"),
    lines: rows(
      `SELECT CAST(orders.id AS INTEGER), date, ${PERSON}, products.id, quantity
       FROM order_lines JOIN orders ON orders.row = "order" JOIN products ON products.row = product`,
    ),
    reviews: rows(`SELECT text, id, ${PERSON} FROM reviews JOIN products ON products.row = product`),
    revenue: query(path, "SELECT total(total - refunded) FROM sales WHERE state IN ('paid', 'refunded')")[0][0],
  };
}

const seeds = fc.noShrink(fc.noBias(fc.nat()));

test(
  "however a year is cut into files, overlapped, re-saved, ordered or repeated, it comes to the same",
  { timeout: PATIENCE },
  async () => {
    await fc.assert(
      fc.property(seeds, (seed) => {
        const pick = picker(seed);
        const year = simulatedYear(pick);
        const path = newPath();
        for (const tables of importsOf(year, pick)) importTables(path, tables);
        const { products, shoppers, lines, reviews, revenue } = year.truth;
        expect(holdings(path)).toEqual({
          products: sorted(products),
          shoppers: sorted(Array.from(shoppers, (person) => [person])),
          lines: sorted(lines),
          reviews: sorted(reviews),
          revenue,
        });
        expect(query(path, "PRAGMA foreign_key_check")).toEqual([]);
      }),
      runs(5),
    );
  },
);

test("undoing any import of such a year puts back every row", { timeout: PATIENCE }, async () => {
  const UNDO = ["last_import", "overwritten", "shop", "sqlite_sequence"];
  const rowsIn = (path) =>
    query(path, "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY 1")
      .map(String)
      .flatMap((name) => (UNDO.includes(name) ? [] : [name, sorted(query(path, `SELECT * FROM ${name}`))]));
  await fc.assert(
    fc.property(seeds, (seed) => {
      const pick = picker(seed);
      const path = newPath();
      const [first, ...others] = importsOf(simulatedYear(pick), pick);
      importTables(path, first);
      for (const tables of others) {
        const before = pick(3) === 0 && rowsIn(path);
        if (!importTables(path, tables)[0].changed || !before) continue;
        const after = rowsIn(path);
        importFiles({ path, files: [], undo: true }, quietly);
        expect(rowsIn(path)).toEqual(before);
        importFiles({ path, files: [{ name: "again.csv", bytes: bytesOf(Object.values(tables)[0]) }] }, quietly);
        expect(rowsIn(path)).toEqual(after);
      }
    }),
    runs(2),
  );
});
