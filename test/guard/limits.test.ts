import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, onTestFinished, test, vi } from "vitest";
import { eachCsvRow } from "../../src/main/sources/files/reading/csvRows.ts";
import { asktree } from "../support/commandLine.ts";
import { workbook, zip } from "../support/containers.ts";
import { scratchFolder } from "../support/files.ts";
import { newPath, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import { sendBack } from "../support/wording.ts";

const HEADER = "product_id,name\n";
const many = (text) => text.repeat(20e6 / text.length);
const rss = (items) => `<rss><channel>${items}</channel></rss>`;

/** A zip whose directory gives its one file another size. */
function declaring(size, text) {
  const bytes = zip({ "p.csv": text });
  bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
  return bytes;
}

/** One long text, which each of a thousand cells points at. */
function echoing() {
  const parts = workbook({});
  const rows = Array.from({ length: 1000 }, (_, at) => `<row r="${at + 1}"><c r="A${at + 1}" t="s"><v>0</v></c></row>`);
  const link = `<Relationship Id="b" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings" Target="sharedStrings.xml"/>`;
  return zip({
    ...parts,
    "xl/_rels/workbook.xml.rels": parts["xl/_rels/workbook.xml.rels"].replace("</", `${link}</`),
    "xl/sharedStrings.xml": `<sst><si><t>${"a".repeat(1e6)}</t></si></sst>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`,
  });
}

function farOff() {
  const { "xl/worksheets/sheet1.xml": sheet, ...parts } = workbook({ 99_000_000: ["a"] });
  const links = parts["xl/_rels/workbook.xml.rels"].replace("worksheets/", "");
  return zip({ ...parts, "xl/_rels/workbook.xml.rels": links, "xl/sheet1.xml": sheet });
}

function underMemoryCap(content, words) {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, content);
  vi.stubEnv("NODE_OPTIONS", "--max-old-space-size=200");
  onTestFinished(() => vi.unstubAllEnvs());
  const { status, stderr } = asktree(...words, file);
  expect({ status, stderr }).toMatchObject({ status: 1 });
  return stderr;
}

test.each([
  ["a cell", /row 2: it is over the limit of 5 million characters/, () => `${HEADER}a,${many("b")}`],
  ["a row of commas", /row 2: it is over the limit/, () => HEADER + many(",")],
  ["one row", /10 million rows/, () => HEADER + "a,b\n".repeat(10e6 + 1)],
  ["a line of JSON", /line 1: it is over the limit/, () => `{"a":[${many("{},")}{}]}`],
  ["a name in JSON", /over 500 characters/, () => `{"${"a".repeat(1e6)}":[${'{"b":1},'.repeat(1e5)}1]}`],
  ["ever new names in JSON", /1000 columns/, () => Array.from({ length: 1e6 }, (_, at) => `{"a${at}":1}`).join("\n")],
  ["a feed's item", /line 1: an item.*is over the limit/, () => rss(`<item>${many("<a/>")}</item>`)],
  ["a feed's depth", /is over the limit/, () => rss(many("<a>"))],
  ["a zip that says so", /unpacked, is over the limit of 500 MB/, () => declaring(1e9, "a")],
  ["a zip that hides it", /damaged/, () => declaring(HEADER.length + 4, `${HEADER}a,b\n${"\n".repeat(1e6)}`)],
  ["a workbook's repeated text", /unpacked, is over the limit of 500 MB/, echoing],
  ["a workbook's far-off cell", /10 million rows/, farOff],
])("%s past the limit is refused within 200 MB of heap", (_, message, make) => {
  const path = newPath();
  expect(underMemoryCap(make(), ["import", path])).toMatch(message);
  expect(existsSync(path)).toBe(false);
});

test("the limits hold for every other file that is read", async () => {
  const { path } = await trained(tentShop(120));
  const tooLong = `shopper_id,order_id,product_id\n${many(",")}`;
  expect(underMemoryCap(tooLong, ["recommend", path, "--shoppers"])).toMatch(/over the limit/);
  expect(underMemoryCap(tooLong, ["complete", path, "--bags"])).toMatch(/over the limit/);
  expect(underMemoryCap(tooLong, ["import", path, "--cases"])).toMatch(/over the limit/);
  expect(underMemoryCap("\n".repeat(10e6 + 1), ["import", path, "--visits"])).toMatch(/10 million rows/);
  const wide = Array.from({ length: 1000 }, (_, at) => `c${at}`).join();
  await expect(sendBack(path, `${wide}\n${"a\n".repeat(90_000)}`)).rejects.toThrow(/2 million cells/);
});

test("rows are the same wherever a stretch of the text ends", async () => {
  const cell = fc.string({ unit: fc.constantFrom("a", ",", '"', "\n", " ") });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell), { minLength: 3 }), fc.nat(40), (rows, before) => {
      const all = [["a".repeat(250_000 - before), ""], ...rows];
      const read = [];
      eachCsvRow(Papa.unparse(all, { newline: "\r\n" }), ",", ({ cells }) => read.push(cells) > 0);
      expect(read.slice(1)).toEqual(rows);
    }),
  );
});
