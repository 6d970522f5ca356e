import { expect, test } from "vitest";
import { range } from "../../src/core/lib/numbers.ts";
import { filterOptions } from "../../src/core/flowchart/questionsAt.ts";
import { atStart } from "../../src/core/flowchart/stepContext.ts";
import { wordingGaps } from "../../src/core/publish/wording/gaps.ts";
import { filterText } from "../../src/core/questions/columnWording.ts";
import { offerReader } from "../../src/core/questions/filters/offerReader.ts";
import { rangeAnswers } from "../../src/core/questions/ranges.ts";
import { plainSizes } from "../../src/core/shop/sizes.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { train } from "../../src/main/usecases/train.ts";
import { openTrainingContext } from "../../src/main/usecases/trainingContext.ts";
import { reword, setLanguages } from "../../src/main/usecases/wording.ts";
import { importTables, quietly, trained, visit } from "../support/project.ts";
import { filtersOf, shelf } from "../support/shelf.ts";

const asked = async (products) => filtersOf(await trained({ products }));
const cycling = (count, column, values) => shelf(count, (index) => ({ [column]: values[index % values.length] }));

test.each([
  ["parent_category", "category", "Parent category: which would you like?"],
  ["Gears", "number", "How many gears?"],
  ["pH", "category", "pH: which would you like?"],
  ["Is it a gift?", "category", "Is it a gift?"],
])("a filter on the column %s is offered in words that read well", (column, type, text) => {
  expect(filterText(column, type)).toBe(text);
});

test("a range of sizes is found by each size in it", async () => {
  expect(["M-L", "S–XL", "X-Small/Small", "2X", "P/M"].map((size) => plainSizes(size).join(" "))).toEqual([
    "M L",
    "S M L XL",
    "XS S",
    "XXL",
    "P M",
  ]);
  const finder = await trained({ products: cycling(6, "size", ["XS-S", "M-L", "Medium"]) });
  expect(filtersOf(finder)).toEqual([["What size do you need?", "XS", "S", "M", "L"]]);
  expect(visit(finder, { "filter:size": "M" }).products.toSorted()).toEqual(["p001", "p002", "p004", "p005"]);
});

test.each([
  [
    ["6-12 months", "0-3 months", "6-12-months", "2T"],
    ["0-3 months", "6-12 months", "2T"],
  ],
  [
    ["30 x 32", "30 x 34", "32 x 32", "34"],
    ["30", "32", "34"],
  ],
  [
    ["146cm", "148 cm", "151cm", "152cm", "154cm", "156cm Wide", "157cm", "159cm", "162cm"],
    ["146–148 cm", "151–154 cm", "156–159 cm", "162 cm"],
  ],
  [
    ["S", "M", "38", "40", "40,5"],
    ["S", "M", "38", "40", "40.5"],
  ],
  [
    [..."44 46 48 ".repeat(4).trim().split(" "), "III"],
    ["44", "46", "48"],
  ],
  [["S", "M", "52cm", "54cm"], undefined],
  [["8", "9", "41", "42"], undefined],
  [["50 ml", "100 ml"], undefined],
  [["M", "One size"], undefined],
])("the sizes %j are asked as %j", async (sizes, labels) => {
  expect((await asked(cycling(2 * sizes.length, "size", sizes))).at(0)?.slice(1)).toEqual(labels);
});

const PRICES = [12, 18, 20, 24, 35, 39, 48, 50, 72, 85, 95, 100, 140, 180, 220, 260];

test("a budget is a round ceiling that takes in all that is cheaper", async () => {
  const finder = await trained({
    products: cycling(
      16,
      "price",
      PRICES.map((price) => `$${price}`),
    ),
  });
  expect(filtersOf(finder)).toEqual([["What is your budget?", "Up to $25", "Up to $50", "Up to $100", "No limit"]]);
  expect([50, 51, 500].map((price) => visit(finder, { "filter:price": price }).products.length)).toEqual([8, 12, 16]);
});

test("a stored budget's ranges stay ranges", () => {
  const scale = { unit: { before: "$", after: "" }, whole: true, years: false };
  const question = { type: "number", filter: { role: "price" }, scale, answers: rangeAnswers([50, 100], scale) };
  expect(question.answers.map(({ label }) => label)).toEqual(["Under $50", "$50 to $99", "$100 or more"]);
  expect(["20", "50", "100"].map(offerReader(question))).toEqual([[0], [1], [2]]);
});

test.each([[[28, 29, 32, 35]], [[2, 3, 6, 9]]])("prices of %j are not worth a question", async (prices) => {
  expect(await asked(cycling(16, "price", prices))).toEqual([]);
});

test.each([
  ["€", (index) => ({ description: `Free delivery over €${50 + index}.` })],
  ["", (index) => ({ description: `Was ${"€$"[index % 2]}${50 + index}.` })],
  ["", (index) => ({ description: index === 0 ? "Worth $90." : "Plain." })],
  [
    "₹",
    (index) => ({
      Handle: `h${index}`,
      Title: "Item",
      "Variant Price": 9,
      "Price / India": "",
      "Price / International": "",
    }),
  ],
  [
    "",
    (index) => ({ Handle: `h${index}`, Title: "Item", "Variant Price": 9, "Price / India": "", "Price / Japan": "" }),
  ],
  ["£", (index) => ({ SKU: `s${index}`, Title: "Item", "Price (GBP)": 9 })],
])("the currency %j is taken only from what the catalog agrees on", async (sign, cells) => {
  const products = shelf(6, cells).map(({ product_id, name, ...rest }) =>
    rest.Title ? rest : { product_id, name, ...rest },
  );
  expect((await trained({ products })).bundle.currency.before).toBe(sign);
});

test("known specifications get real questions; other columns are not asked, but stay on offer", async () => {
  const finder = await trained({
    products: shelf(24, (index) => ({
      name: `Model ${[5, 10, 20, 40, 60, 90, 150, 200][index % 8]}HP`,
      Material: ["stainless-steel", "Stainless Steel", "stainless-steel-1", "BRONZE", "Bronze"][index % 5],
      Badge: ["New", "Hot"][index % 2],
      "Manufacturer country": ["Latvia", "USA", "Peru"][index % 3],
    })),
  });
  expect(filtersOf(finder)).toEqual([
    ["How much power do you need?", expect.stringMatching(/^Under \d+ HP$/), expect.anything(), expect.anything()],
    ["Which material do you prefer?", "Bronze", expect.stringMatching(/^Stainless steel$/i)],
  ]);
  expect(wordingGaps(finder)).toEqual([]);
  const { context } = await openTrainingContext({ path: finder.path }, quietly);
  expect(filterOptions(context, atStart(context)).map(({ question }) => question.id)).toContain("catalog:badge");
});

test("a brand is asked only of a crowd that a few brands share, and who it is for only where many products say", async () => {
  const brands = ["Alder", "Birch", "Cedar"];
  expect(await asked(cycling(30, "brand", brands))).toEqual([["Do you have a brand in mind?", ...brands]]);
  expect(await asked(cycling(12, "brand", brands))).toEqual([]);
  expect(await asked(shelf(40, (index) => ({ brand: `Maker ${index % 20}` })))).toEqual([]);
  expect(await asked(shelf(40, (index) => ({ name: ["Men's Item", "Women's Item"][index % 20] ?? "Item" })))).toEqual(
    [],
  );
});

test("men are offered where a shop leaves them unsaid, and not where it nearly always says", async () => {
  const askedOfPumps = async (others) => {
    const pumps = shelf(12, (index) => ({ type: "Pumps", gender: index % 2 ? "female" : "" }));
    const boots = shelf(48, (index) => ({ type: "Boots", gender: others[index % 2] }));
    const products = [...pumps, ...boots].map((product, index) => ({ ...product, product_id: `p${index}` }));
    return visit(await trained({ products }), { "filter:type": "Pumps", "filter:gender": "Men" }).products.length;
  };
  expect(await askedOfPumps(["female", ""])).toBe(6);
  expect(await askedOfPumps(["female", "male"])).toBe(12);
});

const catalogIn = (description) =>
  shelf(32, (index) => ({
    description,
    gender: ["male", "female"][index % 2],
    color: ["Schwarz", "azul marino", "Rouge"][index % 3],
    price: `€${100 * PRICES[index % 16]}`,
  }));
const GERMAN = "Das ist ein Artikel mit Charakter und für die Ewigkeit.";
const ENGLISH = "This is the one for you and your friends.";

test.each([
  ["de", GERMAN, "Herren", "Blau", "Bis 2.500\u00A0€", "Zurück"],
  [
    "fr",
    "Le choix pour vous et les vôtres, avec une touche du Sud.",
    "Homme",
    "Bleu",
    "Jusqu’à 2\u202F500\u00A0€",
    "Retour",
  ],
  ["es", "El favorito de los clientes, con una caja y su funda.", "Hombre", "Azul", "Hasta 2500\u00A0€", "Atrás"],
  ["pt", "Um presente com uma caixa do seu jeito, em cores da moda.", "Homens", "Azul", "Até €\u00A02.500", "Voltar"],
])(
  "a catalog in %s gets its filters and the widget's texts in that language, with no gap",
  async (language, description, men, blue, budget, back) => {
    const finder = await trained({ products: catalogIn(description) });
    expect(filtersOf(finder).map(([, first]) => first)).toEqual([men, blue, budget]);
    expect(finder.bundle).toMatchObject({ languages: [language], look: { texts: { [language]: { back } } } });
    expect(wordingGaps(finder)).toEqual([]);
    expect(visit(finder, { "filter:gender": men, "filter:color": blue }).products).toHaveLength(5);
  },
);

test("a reworded finder keeps its language when the catalog's changes, and the merchandiser's words win", async () => {
  const { path } = await trained({ products: catalogIn(ENGLISH) });
  reword({ path }, { spot: { part: "widget", name: "next" }, text: "Onwards" });
  importTables(path, { products: catalogIn(GERMAN) });
  await train({ path }, quietly);
  expect(filtersOf(openFinder({ path }))[0]).toEqual(["Who is it for?", "Men", "Women"]);

  setLanguages({ path }, ["en", "fr-CA"]);
  const finder = openFinder({ path });
  expect(finder.bundle.look.texts).toMatchObject({
    en: { next: "Onwards" },
    "fr-CA": { next: "Onwards", back: "Retour" },
  });
  expect(wordingGaps(finder).at(-1).message).toMatch(/^1 text of the widget is not yet in French/);
});

test("sizes are known by their values under any option's name, and months are spelt one way", async () => {
  const rows = [
    ["Size", ["0-3 months", "6-12 months"]],
    ["Stage", ["0-3M", "3-6M"]],
  ].flatMap(([option, sizes], group) =>
    range(4).flatMap((index) =>
      sizes.map((size, place) => ({
        Handle: `suit-${group}-${index}`,
        Title: place === 0 ? `Suit ${group}${index}` : "",
        "Option1 Name": place === 0 ? option : "",
        "Option1 Value": size,
        "Variant Price": "10",
      })),
    ),
  );
  const finder = await trained({ products: rows });
  expect(filtersOf(finder)).toEqual([["What size do you need?", "0-3 months", "3-6 months", "6-12 months"]]);
  expect(visit(finder, { "filter:size": "3-6M" }).products).toHaveLength(4);
});

test("brands are spelt alike, and a placeholder is none", async () => {
  const brands = ["NORTHWIND", "fell & dale", "K9", "Unknown"];
  const products = shelf(10, ...[...brands.slice(0, 3), ...brands].map((vendor) => ({ vendor })));
  expect(filtersOf(await trained({ products }))[0].slice(1)).toEqual(["Fell & Dale", "K9", "Northwind"]);
});
