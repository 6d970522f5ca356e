import { globSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { spreadsheet, unguarded } from "../../src/main/export/spreadsheet.ts";
import { pathsSheet } from "../../src/main/usecases/insight.ts";
import { fileForTranslator } from "../../src/main/usecases/translatorFile.ts";
import { quietly, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";

/** As a spreadsheet reads it, whichever separator its language has. */
const formulasIn = (csv) =>
  [
    ...Papa.parse(csv, { delimiter: "," }).data.flat(),
    ...csv.split(/[;\t\r\n]/).map((cell) => cell.replace(/^"/, "")),
  ].filter((cell) => /^ *[=+\-@＝]/.test(cell));

test("no text becomes a formula, and all of it comes back", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."=+-@＝;,\t\n'\" a1".split("")) });
  await fc.assert(
    fc.asyncProperty(text, text, (first, second) => {
      const [final, comingBack] = [false, true].map((back) => spreadsheet([[first, second]], { comingBack: back }));
      expect([final, comingBack].flatMap(formulasIn)).toEqual([]);
      const [cells] = Papa.parse(comingBack, { delimiter: ",", newline: "\r\n" }).data;
      expect(cells.map(unguarded)).toEqual([first, second]);
    }),
    { numRuns: 2000 },
  );
});

test("every table that can be saved is guarded, from its header to its last cell", async () => {
  const using = (call) =>
    globSync("src/**/*.{ts,tsx}")
      .filter((file) => call.test(readFileSync(file, "utf8")))
      .map((file) => /\w+(?=\.tsx?$)/.exec(file)[0])
      .toSorted();
  expect(using(/\bspreadsheet\(/)).toEqual(["insight", "questions", "spreadsheet", "translatorFile"]);
  // The others make CSV only for the importer to read.
  expect(using(/\bunparse\(/)).toEqual(["fileColumns", "sample", "spreadsheet"]);

  const { products, shoppers, reviews } = tentShop(300);
  const { path } = await trained({
    products: products.map((product) => ({ ...product, name: `=1+1;@${product.name}` })),
    shoppers: shoppers.map(({ shopper_id, season }) => ({ shopper_id, "=2+2": `@${season};=3+3` })),
    reviews,
  });
  for (const csv of [pathsSheet({ path }, quietly).csv, fileForTranslator({ path })]) {
    expect(csv).toContain("=3+3");
    expect(formulasIn(csv)).toEqual([]);
  }
});
