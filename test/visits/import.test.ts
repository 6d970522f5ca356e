import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { reportsIn } from "../../src/core/analysis/results/reportsIn.ts";
import { changeProject } from "../../src/main/store/project.ts";
import { forgetVisits } from "../../src/main/store/visits.ts";
import { publishedFinder } from "../../src/main/usecases/publish.ts";
import { train } from "../../src/main/usecases/train.ts";
import { movesIn, reportText, trailText, trailWithin } from "../../src/walk/visitReport.ts";
import { newPath, query, quietly, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import {
  drop,
  logOf,
  reportingShop,
  reportsOf,
  results,
  shopifyOrder,
  visitsIn,
  wooCommerceOrders,
} from "../support/visits.ts";
import { changeTracking } from "../../src/main/usecases/results.ts";

const said = ({ turns }) => Object.fromEntries(turns.map(({ question, chosen }) => [question.id, chosen]));
const WINTER = { "shopper:climate": ["is:wintery"] };
const PICKS = ["Wintery", "Winter"];

test("a trail reads back as it was written, and a damaged report is never taken for a whole one", async () => {
  const moves = fc.array(fc.record({ step: fc.nat(5000), code: fc.nat(70_000) }), { maxLength: 20 });
  await fc.assert(
    fc.property(moves, fc.nat(), (some, cut) => {
      expect(movesIn(trailText(some))).toEqual(some);
      const fitting = trailWithin(cut % 80, some);
      expect(fitting.length).toBeLessThanOrEqual(cut % 80);
      expect(movesIn(fitting)).toEqual(some.slice(0, movesIn(fitting).length));
      const report = { edition: "abcd1234", visit: "0123456789abcd", sequence: 40, kind: "w", body: trailText(some) };
      const text = reportText(report);
      const at = cut % text.length;
      expect(reportsIn(`x="${text}",1`)).toEqual([{ ...report, marked: false }]);
      expect(reportsIn(text.slice(0, at))).toEqual([]);
      expect(reportsIn(text.slice(0, at) + (text[at] === "1" ? "2" : "1") + text.slice(at + 1))).toEqual([]);
    }),
  );
});

test("an export says nothing unless tracking is on, is the same each time, and names no column", async () => {
  const { path } = await trained(tentShop(300));
  expect(publishedFinder({ path }).bundle.tracking).toBeUndefined();
  expect(query(path, "SELECT * FROM editions")).toEqual([]);
  changeTracking({ path }, { ga4: true, test: {} });
  const [first, again] = [0, 1].map(() => JSON.stringify(publishedFinder({ path }).bundle));
  expect(again).toBe(first);
  expect(first).not.toMatch(/shopper:|is:|began/);
});

test.each(["javascript:alert(1)", "http://example.com/c", "https://me:secret@example.com", "//example.com", "collect"])(
  "%s is refused as a beacon's address",
  (beacon) => expect(() => changeTracking({ path: newPath() }, { beacon })).toThrow(/address/),
);

test("every collector's log gives the same visits, and nothing else of it is kept", async () => {
  const { bundle } = await reportingShop();
  const reports = [...reportsOf(bundle, 1, PICKS, { carted: ["winter-solo"] }), ...reportsOf(bundle, 2, [])];
  const logs = [
    logOf(reports),
    reports.map((report) => ({ time: "2026-03-10", ip: "203.0.113.9", body: JSON.stringify({ asktree: report }) })),
    `# ----\r\n# Free form 1\r\n\r\nasktree_report,Event count\r\n${reports.map((report) => `${report},1\r\n`).join("")}`,
    Buffer.from(
      `\ufeff${reports.map((report) => `203.0.113.9 "POST /c?b=%22${report}%22" 204`).join("\r")}`,
      "utf16le",
    ),
  ];
  for (const log of logs) {
    const { path } = await reportingShop();
    expect(await drop(path, log)).toMatchObject([{ role: "visits", kept: 2, rows: reports.length, notes: [] }]);
    const [first, second] = visitsIn(path);
    expect([said(first), first.carted, said(second)]).toEqual([WINTER, ["winter-solo"], {}]);
    expect(readFileSync(path, "latin1")).not.toContain("203.0.113");
  }
});

test("however reports are repeated, shuffled and cut into files, they give the same visits", async () => {
  const { path, bundle } = await reportingShop();
  const reports = [1, 2, 3].flatMap((visitor) =>
    reportsOf(bundle, visitor, [...PICKS, `${visitor}`], { clicked: ["winter-solo"] }),
  );
  await drop(path, logOf(reports));
  const expected = visitsIn(path);
  expect(await drop(path, logOf(reports))).toMatchObject([{ changed: false }]);
  const twice = [...reports, ...reports];
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(twice, { minLength: twice.length }),
      fc.integer({ min: 1, max: 9 }),
      async (mixed, cut) => {
        changeProject(path, (project) => project.exec("DELETE FROM visits"));
        await drop(path, logOf(mixed.slice(0, cut)));
        await drop(path, logOf(mixed.slice(cut)));
        expect(visitsIn(path)).toEqual(expected);
      },
    ),
    { numRuns: 15 },
  );
});

test("junk, damaged, impossible and foreign lines are counted, and the rest is read", async () => {
  const { path, bundle } = await reportingShop();
  const good = reportsOf(bundle, 1, PICKS).at(-1);
  const forged = (body) => reportText({ ...reportsIn(good)[0], sequence: 99, body });
  const lines = [good, '{"broken": ', "\0\0\0", good.slice(0, -3), forged("zzC"), forged("0ZZ"), forged("0")];
  lines.push(
    ...reportsOf(bundle, 2, [], { edition: "00000000" }),
    reportsOf(bundle, 1, [], { clicked: ["kettle"] })[1],
  );
  const [{ kept, notes }] = await drop(path, lines.join("\n"));
  expect(kept).toBe(1);
  expect(notes).toEqual([
    expect.stringMatching(/^2 rows skipped for holding no report.*rows 2, 3/),
    expect.stringMatching(/^4 rows .* damaged/),
    expect.stringMatching(/^1 row .* did not export/),
    expect.stringMatching(/^1 row .* not in the catalog/),
  ]);
  expect(visitsIn(path).map(said)).toEqual([WINTER]);
});

test("a visit is read as it was made, though the finder has been learned again in another way", async () => {
  const { path, bundle } = await reportingShop();
  await train({ path, method: "paper" }, quietly);
  expect(publishedFinder({ path }).bundle.tracking.edition).not.toBe(bundle.tracking.edition);
  await drop(path, logOf(reportsOf(bundle, 1, PICKS)));
  expect(visitsIn(path).map(said)).toEqual([WINTER]);
  expect(results(path).traffic).toMatchObject({ funnel: { shown: 1 }, steps: [], gone: 2 });
});

test("a visit that is in the log and on an order counts once, and goes when its shopper is forgotten", async () => {
  const { path, bundle } = await reportingShop();
  const reports = reportsOf(bundle, 1, PICKS);
  const orders = [
    shopifyOrder(1, "winter solo tent", reports.at(-1)),
    shopifyOrder(2, "winter solo tent", reportsOf(bundle, 2, PICKS).at(-1)),
  ];
  expect(await drop(path, logOf(reports), orders)).toMatchObject([{ role: "orders" }, { role: "visits" }]);
  expect(await drop(path, orders, logOf(reports))).toMatchObject([{ changed: false }, { changed: false }]);
  expect(visitsIn(path)).toMatchObject([
    { logged: true, bought: true, orders: ["#1"], ordered: ["winter-solo"], shopper: expect.stringMatching(/^email:/) },
    { logged: false, orders: ["#2"] },
  ]);
  expect(results(path).traffic.funnel).toMatchObject({ shown: 1, bought: 1 });
  expect(readFileSync(path, "latin1")).not.toMatch(/Marguerite|example\.com/);

  const [[shopper]] = query(path, "SELECT shopper FROM orders WHERE id = '#1'");
  expect(changeProject(path, (project) => forgetVisits(project, { shopper, orders: [] }))).toBe(1);
  expect(query(path, "SELECT number FROM sales")).toEqual([["#2"]]);
});

test("earnings count refunds, whichever export comes first, and leave out what was cancelled or is of other days", async () => {
  for (const reversed of [false, true]) {
    const { path, bundle } = await reportingShop();
    const order = (number, used, more) =>
      shopifyOrder(number, "winter solo tent", used && reportsOf(bundle, number, used).at(-1), more);
    const older = [order(1, PICKS), order(2, PICKS), order(3, PICKS, { Total: "40.00" })];
    const newer = [
      order(2, PICKS, { "Financial Status": "refunded", "Refunded Amount": "100.00" }),
      order(3, PICKS, { Total: "40.00", "Financial Status": "partially_refunded", "Refunded Amount": "10.50" }),
      order(4, PICKS, { "Financial Status": "voided", "Cancelled at": "2026-03-11" }),
      order(5, [], { Total: "30.00" }),
      order(6, undefined, { Total: "50.00", "Lineitem name": "Gift card" }),
      order(7, undefined, { Currency: "JPY", Total: "9000" }),
      order(8, undefined, { "Created at": "2025-01-01" }),
    ];
    for (const orders of reversed ? [newer, older] : [older, newer]) await drop(path, orders);
    expect(results(path).earnings).toEqual({
      period: { from: "2026-03-10", to: "2026-03-10" },
      currency: "USD",
      finder: { orders: 3, valued: 3, revenue: 129.5, orderValue: 80, refunds: 110.5, refunded: 2 },
      others: { orders: 3, valued: 2, revenue: 80, orderValue: 40, refunds: 0, refunded: 0 },
      withoutAmounts: 0,
      otherCurrency: 1,
    });
  }
});

test.each([
  ["WebToffee", 100],
  ["Advanced Order Export", 100],
  ["Analytics", null],
])("a WooCommerce order brings its answers through %s, and no other note is kept", async (exporter, revenue) => {
  const { path, bundle } = await reportingShop();
  const field = reportsOf(bundle, 1, PICKS).at(-1);
  const orders = [{ field, notes: [`Product finder visit, for Asktree: ${field}`] }, {}];
  await drop(
    path,
    orders.map((order, number) => wooCommerceOrders(number + 1, "winter solo tent", order)[exporter]),
  );
  expect(results(path).earnings).toMatchObject({ finder: { orders: 1, revenue }, others: { orders: 1 } });
  expect(visitsIn(path).map(said)).toMatchObject([WINTER]);
  expect(readFileSync(path, "latin1")).not.toContain("Marguerite");
});

test("a plain orders file is worth its lines, and an order of format 1 is worth an unknown amount, not nothing", async () => {
  const path = newPath();
  writeFileSync(path, gunzipSync(readFileSync(new URL("../fixtures/format-1.asktree.gz", import.meta.url))));
  changeTracking({ path }, { cart: true });
  const [[date]] = query(path, "SELECT date FROM orders");
  const asktree = reportsOf(publishedFinder({ path }).bundle, 1, [], { clicked: ["winter-solo"] }).join(" ");
  const line = (product_id, quantity, price) => ({ order_id: "new", product_id, quantity, price, date, asktree });
  await drop(path, [line("winter-solo", 2, "19.99"), line("winter-family", 1, "5")]);
  expect(results(path).earnings).toMatchObject({
    finder: { orders: 1, revenue: 44.98 },
    others: { orders: 1, revenue: null, orderValue: null, refunds: null },
    withoutAmounts: 1,
  });
});
