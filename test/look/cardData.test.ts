import * as fc from "fast-check";
import { expect, test } from "vitest";
import { withAnswerOptions } from "../../src/core/publish/look/answerOptions.ts";
import { withReasonWords } from "../../src/core/publish/look/reasonWords.ts";
import { findColourways } from "../../src/core/publish/look/colourways.ts";
import { findFamilies } from "../../src/core/publish/look/families.ts";
import { offerSet } from "../../src/core/publish/rules/withRules.ts";
import { ratingsOf } from "../../src/core/publish/look/ratings.ts";
import { swatchOf } from "../../src/core/publish/look/swatches.ts";
import { noteOn, rank, rankModels, setAt, view } from "../../src/headless/index.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { changeExtras, changeLook } from "../../src/main/usecases/look.ts";
import { fileForTranslator } from "../../src/main/usecases/translatorFile.ts";
import { listWording, reword, setLanguages, translate } from "../../src/main/usecases/wording.ts";
import { advance, openPlaces, start } from "../../src/walk/walk.ts";
import { coatFinder } from "../widget/coatFinder.ts";
import { importTables, trained } from "../support/project.ts";

const TYPES = { Jackets: ["S", "M", "L"], Boots: ["8", "9", "10"], Hats: [""] };
const COLOURS = ["Black", "Red", "Blue"];

/** A made-up shop: of each type, eight models in three colours. The first model is reduced. */
const ROWS = Object.entries(TYPES).flatMap(([Type, sizes]) =>
  Array.from({ length: 24 }, (_, at) => {
    const [model, colour] = [Math.floor(at / 3), COLOURS[at % 3]];
    return sizes.map((size) => ({
      Handle: `${Type}-${model}-${colour}`,
      Title: `${["Women's", "Men's"][model % 2]} ${Type} No${model} ${colour}`,
      Type,
      "Option1 Name": "Color",
      "Option1 Value": colour,
      "Option2 Name": size && "Size",
      "Option2 Value": size,
      "Variant Price": 20 + 30 * model + Type.length,
      "Variant Compare At Price": model === 0 ? 45 : "",
    }));
  }).flat(),
);
const ratingsFor = (product_id, ratings) => ratings.map((rating, at) => ({ shopper_id: `s${at}`, product_id, rating }));

/** The position after the answers with these labels, and "Not sure" elsewhere. */
function after(bundle, ...labels) {
  let position = start(bundle);
  while (position.pending[0]) {
    const [{ question, answers }] = position.pending;
    const wanted = (place) =>
      labels.some((label) => bundle.questions[question].answers[answers[place]].label.startsWith(label));
    const place = openPlaces(bundle, position).find(wanted);
    position = advance(bundle, position, place === undefined ? null : [place]);
  }
  return position;
}

test("from a shop's files to its bundle: stars, was-prices, colourways, swatches, notes and a set", async () => {
  const reviews = [...ratingsFor("Hats-0-Red", [5, 5, 4, 4, 4]), ...ratingsFor("Hats-1-Red", [1, 2, 3, 4])];
  const { path, bundle: first } = await trained({ products: ROWS, reviews });
  const bundle = () => openFinder({ path }).bundle;
  const shown = (id) => view(bundle(), [], { top: 99 }).products.find((product) => product.id === id);
  expect(shown("Hats-0-Red")).toMatchObject({ price: 24, wasPrice: 45, rating: 4.4, ratingCount: 5 });
  expect(shown("Hats-1-Red")).toMatchObject({ wasPrice: undefined, rating: undefined });
  expect(rankModels(first, start(first), 99)).toHaveLength(24);
  expect(new Set(first.extras.families).size).toBe(24);
  const swatches = () => bundle().questions.flatMap(({ answers }) => answers.filter(({ swatch }) => swatch));
  expect(new Set(swatches().map(({ label }) => label))).toEqual(new Set(COLOURS));

  importTables(path, { products: "product_id,name,price\nHats-0-Red,Women's Hats No0 Red,30" });
  expect(shown("Hats-0-Red")).toMatchObject({ price: 30, wasPrice: undefined });

  changeExtras({ path }, { set: ["Jackets", "Boots"] });
  const withSet = bundle();
  const [jackets, boots] = setAt(withSet, after(withSet, "Jackets", "Men", "M", "Up to"));
  const sizesOf = ({ position }) => [
    ...new Set(position.offers.map((at) => withSet.extras.variants[at].split(" / ")[1])),
  ];
  expect([jackets.name, sizesOf(jackets), sizesOf(boots).toSorted()]).toEqual(["Jackets", ["M"], ["10", "8", "9"]]);
  expect(rank(withSet, boots.position, 99).map((at) => withSet.products[at].name.slice(0, 11))).not.toContain(
    "Women's Boo",
  );
  const dearest = ({ position }) => Math.max(...position.offers.map((at) => withSet.offers[at].price));
  expect(dearest(boots)).toBeLessThan(dearest(jackets) + 30);
  expect(setAt(withSet, after(withSet, "Hats"))).toEqual([]);
  await fc.assert(
    fc.property(fc.subarray([...Object.keys(TYPES), ...COLOURS, "Women", "Men", "M", "9", "Up to"]), (labels) => {
      for (const { name, position } of setAt(withSet, after(withSet, ...labels)))
        expect(
          new Set(position.offers.map((at) => withSet.products[withSet.offers[at].product].id.split("-")[0])),
        ).toEqual(new Set([name]));
    }),
    { numRuns: 30 },
  );

  setLanguages({ path }, ["en", "de"]);
  const { spot } = listWording({ path }).lines.find(({ text }) => text === "Boots").notes[0];
  reword({ path }, { spot, text: "For your feet" });
  expect(fileForTranslator({ path })).toContain("Second line of the answer “Boots”,For your feet");
  translate({ path }, [{ spot, language: "de", source: "For your feet", text: "Für die Füße" }]);
  const { answers } = view(bundle(), [], { language: "de" }).question;
  const { place, detail } = answers.find(({ label }) => label === "Boots");
  expect([detail, noteOn(bundle(), bundle().steps[0].screen, place, "detail")]).toEqual([
    "Für die Füße",
    "For your feet",
  ]);

  changeExtras({ path }, { stars: false, wasPrice: false, colourways: false, variety: false, set: undefined });
  changeLook({ path }, { swatches: false });
  expect(JSON.stringify(bundle())).not.toMatch(/"(ratings|wasPrices|colourGroups|families|setPlaces|swatch)":/);
});

test.each([
  [
    ["Polo Grey", "Polo Light Blue", "Navy Polo"],
    ["Grey", "Light Blue", "Navy"],
  ],
  [
    ["K1 Matt Black/Red Helmet | Best helmet", "K1 White Helmet"],
    ["Matt Black/Red", "White"],
  ],
  [
    ["Hose dunkelblau", "Hose rot"],
    ["Dunkelblau", "Rot"],
  ],
  [["Light Jacket Blue", "Jacket Red"], undefined],
  [["Tie Grey", "Tie Grey", "Tie Blue"], undefined],
  [["Polo Grey", "Polo Blue@60"], undefined],
  [["Green Tea", "Black Tea"], undefined],
  [["Rose Mist 50 ml", "Orange Mist 50 ml"], undefined],
])("%j are the colourways %j", (names, colours) => {
  const products = names
    .map((each) => each.split("@"))
    .map(([name, price = 50]) => ({ name, variants: [{ options: {}, price }] }));
  expect(findColourways(products, () => names.map(() => "")).colourNames).toEqual(colours);
});

test.each([
  ["Night Cream 50ml", "Night Cream, 1.7 fl. oz", true],
  ["Night Cream: Travel Size", "Night Cream (Pack of 2)", true],
  ["Oat Bar (Cherry)", "Oat Bar 12-pack | Best snack", true],
  ["Wool Scarf", "Wool Scarf Dark Red", true],
  ["Acme Z3 Lightning Helmet", "Acme Z3 Tiger Helmet", true],
  ["Acme Z3 Tiger Helmet", "Acme Z5 Tiger Helmet", false],
  ["Silk Finishing Stick for Flyaways", "Silk Finishing Stick (Pack of 2)", true],
  ["Gentle Daily Wash for Dry Skin", "Gentle Daily Wash for Oily Skin", false],
  ["Grow24 Soil", "Grow24 Feed", false],
  ["Puddle 16", "Puddle 20", false],
  ["Green Tea 100 g", "Black Tea 100 g", false],
  ["Red", "Blue", false],
])("%s and %s are one family: %s", (one, other, isFamily) => {
  expect(findFamilies([one, other], () => ["", ""])).toEqual(isFamily ? [1, 1] : undefined);
  expect(findFamilies([one, other], () => ["Aran", "Corrie"])).toBeUndefined();
});

test("the first page has one of each family and then of each name, loses nothing, and heeds pins and burials", () => {
  const order = (families, ...rules) => {
    const bundle = coatFinder({ extras: { families }, rules });
    bundle.products[1].name = bundle.products[0].name;
    return rankModels(bundle, start(bundle), 9).join("");
  };
  const rule = (action, product) => ({ action, step: 0, ...offerSet([2 * product, 2 * product + 1]) });
  expect(order(undefined)).toBe("012345");
  expect(order([1, 1, 1, 0, 0, 0])).toBe("034512");
  expect(order([1, 1, 1, 1, 1, 0])).toBe("052314");
  expect(order([1, 1, 1, 0, 0, 0], rule("pin", 1), rule("pin", 2))).toBe("213405");
  expect(order([1, 1, 1, 0, 0, 0], rule("bury", 3))).toBe("045213");
});

test("a swatch shows each colour that is named, and is only ever made of the table's paints", async () => {
  expect(["Schwarz", "Navy Blue", "Black/White", "Plaid"].map(swatchOf)).toEqual([
    "#1a1a1a",
    "#1c2a4d",
    "linear-gradient(135deg,#1a1a1a 0% 50%,#ffffff 50% 100%)",
    undefined,
  ]);
  await fc.assert(fc.property(fc.string(), (text) => !/url|[;{}"]/.test(swatchOf(`red ${text}`))));
});

test("the shop's own rating comes before the reviews', and any scale is read as five stars", () => {
  const [means, counts] = [
    ["4.26", '{"scale_min":"1.0","scale_max":"10.0","value":"9.0"}', "0", ""],
    ["'2", "7", "0", "9"],
  ];
  const cells = (isWanted) => (isWanted("average rating") ? means : counts);
  const byProduct = new Map(["a", "d"].map((id) => [id, { mean: 7, count: 5 }]));
  const ratingsAt = (best) => ratingsOf(["a", "b", "c", "d"], cells, { best, byProduct });
  expect(ratingsAt(10)).toEqual({ ratings: [4.3, 4.5, 0, 3.5], ratingCounts: [2, 7, 0, 5] });
  expect(ratingsAt(7).ratings).toEqual([4.3, 4.5, 0, 0]);
});

test("a problem reads as what a product is for, unless the merchandiser or a translator has other words", () => {
  const labels = ["Dryness", "Feeling cold", "UV damage", "Frizz", "Redness"];
  const answers = labels.map((label) => ({ label }));
  const fit = { questions: [{ source: "library", advice: { concerns: true, language: "en" }, answers }] };
  const question = {
    answers: answers.with(3, { label: "I frizz" }),
    reason: { 4: "Calms" },
    translations: { de: { labels: { 0: "Trockenheit" } } },
  };
  const [worded] = withReasonWords({ questions: [question] }, { fit }).questions;
  expect([worded.reason, worded.translations.de.reason]).toEqual([
    { 0: "For dryness", 4: "Calms" },
    { 0: "Trockenheit" },
  ]);
});

test("advice knows the options that speak for it, and never chooses a size", () => {
  const variants = [
    { "Grind size": "Home Espresso", Size: "Espresso cup" },
    { "Grind size": "Filter / Chemex", "Frame size": "Large" },
  ].map((options) => ({ options }));
  const answers = [{ phrases: ["espresso"] }, { phrases: ["chemex"] }, { phrases: ["large"] }];
  const bundle = {
    questions: [{ answers }],
    extras: { variants: variants.map(({ options }) => Object.values(options).join(" / ")) },
  };
  const sources = {
    fit: { questions: [{ advice: { language: "en" }, answers }] },
    storefront: { products: [{ variants }] },
  };
  expect(withAnswerOptions(bundle, sources).questions[0].answers.map(({ options }) => options)).toEqual([
    ["home espresso"],
    ["chemex"],
    undefined,
  ]);
});
