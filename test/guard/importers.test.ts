import { copyFileSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { InputError } from "../../src/core/lib/inputError.ts";
import { completeBags } from "../../src/main/usecases/completeBags.ts";
import { unpackAndImport } from "../../src/main/usecases/importFiles.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { train } from "../../src/main/usecases/train.ts";
import { fileForTranslator, takeTranslations } from "../../src/main/usecases/translatorFile.ts";
import { workbook, zip } from "../support/containers.ts";
import { bytesOf } from "../support/files.ts";
import { PATIENCE, runs } from "../support/fuzzing.ts";
import { gearShop } from "../support/gearShop.ts";
import { newPath, query, quietly } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import { logOf, reportingShop, reportsOf, shopifyOrder } from "../support/visits.ts";

const PIECES = [
  ...`" "" , ; | \\ ' = < > & &#0; &#x110000; ]]> <![CDATA[ <item> </item> <!-- { } [ ] : null __proto__ constructor`.split(
    " ",
  ),
  ...`0 -1 1e999 NaN 9999999999999999999999 1.234 1,5 0000-00-00 9999-99-99 31/02/2026 99999 TRUE % %E0 id:1 ★ ß İ`.split(
    " ",
  ),
  ..."\n\r\t\0 \uFEFF\u0301\u202e".split(""),
  "",
  "9".repeat(400),
];
const place = fc.noBias(fc.nat());
const piece = fc.noBias(fc.constantFrom(...PIECES));

/** The file as it might be after slips of the hand, of a spreadsheet or of a disk. */
function mutated(content) {
  const slip = fc.oneof(
    fc.tuple(place, piece).map(([at, text]) => (bytes) => {
      const words = bytes.toString("latin1").split(/([,"<>\n\t])/);
      return Buffer.from(words.with((2 * at) % words.length, Buffer.from(text).toString("latin1")).join(""), "latin1");
    }),
    fc.tuple(place, fc.nat(12), fc.oneof(piece, fc.uint8Array({ maxLength: 4 }))).map(([at, cut, put]) => (bytes) => {
      const from = at % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, from), Buffer.from(put), bytes.subarray(from + cut)]);
    }),
    place.map((at) => (bytes) => (at % 4 ? bytes : bytes.subarray(0, at % (bytes.length + 1)))),
  );
  return fc
    .array(slip, { minLength: 1, maxLength: 4 })
    .map((slips) => slips.reduce((bytes, apply) => apply(bytes), bytesOf(content)));
}

const TENTS = ["summer-solo", "winter-solo", "winter-family"];
const item = (id) =>
  `<g:id>${id}</g:id><title><![CDATA[Tent ${id}]]></title><g:price>19.99 USD</g:price><g:size>M</g:size><g:item_group_id>g</g:item_group_id><g:availability>in stock</g:availability>`;
const SHEET = workbook({ 1: ["product_id", "name", "price"], 2: ["a", "Tent", 5], 3: ["b", "Tarp", 6.5] });
const PRODUCTS = TENTS.map((id, at) => ({
  product_id: id,
  name: `${id} 2 kg tent`,
  price: `${at + 1}9.50`,
  stock: at,
  url: `/p/${id}`,
  description: "<p>Weight: 2 kg</p>",
  uses: "a|b",
}));
const ORDERS = TENTS.map((id, at) => ({
  order_id: at >> 1,
  product_id: id,
  shopper_id: "s1",
  quantity: 1,
  date: "2026-03-04",
}));

function filesOf(bundle) {
  const reports = reportsOf(bundle, 1, ["Winter"], { clicked: [TENTS[1]] });
  return [
    PRODUCTS,
    gearShop(3).products,
    `ID,Type,SKU,Name,Published,In stock?,Sale price,Regular price,Categories,Images,Parent,Attribute 1 name,Attribute 1 value(s)
1,variable,t,Tent,1,1,,,Camp > Tents,https://shop.example/t.png,,Size,"S, M"
2,variation,t-s,Tent - S,1,1,8,10,,,t,Size,S
3,variation,t-m,Tent - M,1,0,,12,,,id:1,Size,M\n`,
    `sku,product_type,categories,name,price,product_online,additional_attributes,configurable_variations
S6,simple,Gear,Strap 6,5,1,material=Cotton,\nwinter-solo,configurable,Gear,Strap,,1,material=Cotton,"sku=S6,length=6"\n`,
    "id\ttitle\tprice\tavailability\timage_link\na\tTent\t5 USD\tin stock\thttps://shop.example/a.png\n",
    `<?xml version="1.0"?><rss xmlns:g="g"><channel>${TENTS.map((id) => `<item>${item(id)}</item>`).join("\n")}</channel></rss>`,
    `<feed xmlns:g="g"><entry><link href="/a"/>${item("a")}</entry></feed>`,
    PRODUCTS.map((product) => JSON.stringify({ ...product, size: { cm: [1, 2] } })).join("\n"),
    tentShop(4).shoppers,
    ORDERS,
    [
      shopifyOrder(1, "winter solo tent", reports.at(-1)),
      shopifyOrder(2, "summer solo tent", "", { "Financial Status": "refunded" }),
    ],
    TENTS.map((id, at) => ({
      title: "Dry",
      body: "Good in rain",
      rating: at + 3,
      review_date: "2026-03-04 10:00:00 UTC",
      reviewer_name: "Made Up",
      reviewer_email: `r${at}@example.com`,
      product_handle: id,
      curated: at ? "ok" : "spam",
    })),
    TENTS.map((id, at) => ({ case_id: at, name: id, price: 10 + at, season: "winter", persons: at + 1 })),
    logOf(reports),
    zip(SHEET),
    zip({ "orders.csv": Papa.unparse(ORDERS) }),
  ];
}

/** Whether it was taken. If not, the error said why, and the project is as it was. */
async function isTaken(path, work) {
  const before = readFileSync(path);
  const error = await Promise.try(work).then(
    () => undefined,
    (thrown) => thrown,
  );
  if (error && !(error instanceof InputError)) throw error;
  expect(error?.message ?? "").not.toMatch(/undefined|\[object|could not be (saved|read)|shop.asktree is damaged/);
  expect(!error || readFileSync(path).equals(before)).toBe(true);
  summarise(path);
  expect(query(path, "PRAGMA foreign_key_check")).toEqual([]);
  return !error;
}

test("any file is imported whole, or refused in words with the project unchanged", { timeout: PATIENCE }, async () => {
  const { path: original, bundle } = await reportingShop({}, tentShop(120));
  const path = newPath();
  const imported = (bytes) => {
    copyFileSync(original, path);
    return isTaken(path, () => unpackAndImport({ path, files: [{ name: "file", bytes }] }, quietly));
  };
  const files = filesOf(bundle);
  const refused = [];
  for (const file of files) if (!(await imported(bytesOf(file)))) refused.push(String(bytesOf(file)));
  expect(refused).toEqual([]);

  const anyFile = fc.oneof(
    ...files.map(mutated),
    ...Object.entries(SHEET).map(([name, xml]) => mutated(xml).map((part) => zip({ ...SHEET, [name]: String(part) }))),
    fc.uint8Array({ size: "medium" }),
    fc.array(piece, { size: "medium" }).map((pieces) => bytesOf(`product_id,name,price\n${pieces.join("")}`)),
  );
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(fc.noBias(anyFile), fc.noBias(fc.nat(9)), async (bytes, turn) => {
      const taken = await imported(bytes).catch((cause) => {
        throw new Error(JSON.stringify(String(Buffer.from(bytes))), { cause });
      });
      outcomes.add(taken);
      if (taken && turn === 0) await isTaken(path, () => train({ path }, quietly));
    }),
    runs(300),
  );
  expect(outcomes.size).toBe(2);
});

test("so is a translator's file, or a file of unfinished orders", { timeout: PATIENCE }, async () => {
  const { path: original } = await reportingShop({}, { ...tentShop(120), orders: ORDERS });
  const path = newPath();
  const outcomes = new Set();
  const sheet = Papa.parse(fileForTranslator({ path: original }), { header: true, skipEmptyLines: true }).data;
  await fc.assert(
    fc.asyncProperty(
      mutated(sheet.slice(0, 5).map((row) => ({ ...row, fr: "Oui" }))),
      mutated(ORDERS),
      async (words, bags) => {
        copyFileSync(original, path);
        outcomes.add(await isTaken(path, () => takeTranslations({ path }, { name: "file", bytes: words })));
        await isTaken(path, () => [
          ...completeBags({ path, file: { name: "file", bytes: bags }, top: 3 }, quietly).completions,
        ]);
      },
    ),
    runs(30),
  );
  expect(outcomes.size).toBe(2);
});
