import * as fc from "fast-check";
import { expect, test } from "vitest";
import { aboutProducts, blurbsOf } from "../../src/core/publish/look/about.ts";
import { offerSet } from "../../src/core/publish/rules/withRules.ts";
import { columnOf } from "../../src/core/shop/column.ts";
import { progressOf, screensLeft } from "../../src/walk/progress.ts";
import { reasonsFor } from "../../src/walk/reasons.ts";
import { advance, openPlaces, start, walk } from "../../src/walk/walk.ts";
import { accessibilityFaults } from "../support/browser.ts";
import { chips, coatFinder, HIKER, listed, openCoats, press } from "./coatFinder.ts";

test("a top pick, then alternatives that say how they differ, then near matches, in the catalog's proportions", async () => {
  const bundle = coatFinder({
    extras: {
      sizes: [1],
      brands: ["Aran", "The", "", "", "", "Corrie"],
      blurbs: ["", "", "", "", "", "Cut long for wet hills."],
      specs: [
        { name: "Type", values: ["Coats", "Parkas"], codes: [1, 1, 1, 1, 1, 0], sorts: true },
        { name: "Shell", values: ["Nylon", "Wool"], codes: [1, 0, 0, 0, 0, 0] },
        { name: "Weight", values: ["1.1 kg", "0.8 kg"], codes: [0, 1, 0, 0, 0, 0], isWeight: true },
      ],
    },
  });
  bundle.questions[0].answers[0].matches = offerSet([0, 1, 5]);
  bundle.questions[2].answers[0].matches = offerSet([0, 3, 5]);
  bundle.questions[2].answers[1].matches = offerSet([3]);
  const { page, files } = await openCoats(bundle, { viewport: { width: 360, height: 800 } });
  files["coat.svg"] = `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="400"/>`;
  await page.reload();
  await press(page, ...HIKER);
  await page.getByText("Top pick").waitFor();
  expect(await listed(page)).toEqual(["fir", "alder", "birch", "dune"]);
  expect(await chips(page)).toContain("Size M");
  expect((await page.locator(".results").innerText()).split(/\n+/).slice(1, -1)).toEqual(
    [
      ["Top pick", "CORRIE", "The fir", "$60", "Cut long for wet hills."],
      ["Why this fits you", "Hiking", "Waterproof", "Size M", "Under $100", "View product"],
      ["Also worth a look", "ARAN", "The alder", "$80", "$20 more", "Shell: Wool", "Fits all your answers"],
      ["Close matches", "The birch", "$90", "$30 more", "0.3 kg lighter", "Hiking", "Not listed for: Waterproof"],
      ["The dune", "$70", "$10 more", "Light", "Waterproof", "Not listed for: Hiking"],
    ].flat(),
  );
  const { width, height } = await page.locator(".picture").first().boundingBox();
  expect(width / height).toBeCloseTo(3 / 4);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.addStyleTag({ content: "asktree-finder::part(badge) { background: rgb(1, 2, 3) }" });
  expect(await page.getByText("Top pick").evaluate((badge) => getComputedStyle(badge).backgroundColor)).toBe(
    "rgb(1, 2, 3)",
  );
});

test.each([
  ["require", "fits"],
  ["pin", "fits"],
  ["boost", "fits"],
  ["bury", undefined],
])("a rule to %s for an answer gives the basis %s, and only to its products and that answer", (action, basis) => {
  const bundle = coatFinder({ rules: [{ action, answers: [[0, 0]], ...offerSet([0, 1]) }] });
  const basisOf = (reply, product) => reasonsFor(bundle, walk(bundle, [reply]), product)[0].basis;
  expect([basisOf([0], 0), basisOf([0], 1), basisOf([1], 0)]).toEqual([basis, undefined, undefined]);
});

test("no way through has more questions than were promised, and progress only grows", async () => {
  const bundle = coatFinder();
  bundle.steps[0].fallbacks = Array(6).fill(bundle.steps[3].screen);
  await fc.assert(
    fc.property(fc.array(fc.nat(2), { minLength: 8, maxLength: 8 }), (picks) => {
      for (let here = start(bundle); here.pending[0];) {
        const place = openPlaces(bundle, here)[picks[here.turns.length]];
        const next = advance(bundle, here, place === undefined ? null : [place]);
        expect(screensLeft(bundle, next)).toBeLessThan(screensLeft(bundle, here));
        expect(progressOf(bundle, next)).toBeGreaterThan(progressOf(bundle, here));
        here = next;
      }
    }),
  );
});

test("a product's line is its own first sentence of prose, cut at a word", () => {
  const delivery = "Free delivery on all orders over fifty.";
  const long = `${"Very ".repeat(40)}warm.`;
  expect(
    blurbsOf(
      [
        `${delivery} Cut long for the wet hills. And more.`,
        `${delivery}\nNEW five layer core with edges\nRides well in any snow.`,
        `${delivery} Features:`,
        `${delivery} ${long}`,
        "One line with no full stop",
        "The Fir Coat is our warmest for the wet hills.",
      ],
      { 5: "Fir Coat | Red" },
    ),
  ).toEqual([
    "Cut long for the wet hills.",
    "Rides well in any snow.",
    "",
    expect.stringMatching(/^(Very ){20,25}Very…$/),
    "One line with no full stop",
    "Our warmest for the wet hills.",
  ]);
});

test("a sentence that only one family shares is still its line", () => {
  const texts = Array(4).fill("A light shell for long days. Sold in pairs.");
  expect(blurbsOf(texts)).toEqual(Array(4).fill(""));
  expect(blurbsOf(texts, [], [1, 1, 1, 1])).toEqual(Array(4).fill("A light shell for long days."));
});

test("brands and lines come only from public columns, and the shop's own brand is left off", () => {
  const bundle = coatFinder();
  const about = (isPublic, brandOf) =>
    aboutProducts(bundle, {
      products: bundle.products,
      productAttributes: [
        columnOf("Vendor", bundle.products.map(brandOf)),
        columnOf(
          "description",
          bundle.products.map(({ id }) => `The ${id} is a warm coat.`),
        ),
      ].map((column) => ({ ...column, isPublic })),
    });
  expect(about(true, ({ id }) => id)).toMatchObject({ brands: { 5: "fir" }, blurbs: { 5: "The fir is a warm coat." } });
  expect(about(true, () => "Ours").brands).toBeUndefined();
  expect(about(false, ({ id }) => id)).toEqual({});
});
