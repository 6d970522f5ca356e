import { expect, test } from "vitest";
import { columnOf } from "../../src/core/shop/column.ts";
import { classify } from "../../src/core/questions/library/classify.ts";
import { groupAttribute } from "../../src/core/questions/library/groupAttribute.ts";
import { readLibrary } from "../../src/main/store/library.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { importTables, trained, visit } from "../support/project.ts";
import { filtersOf, shelf } from "../support/shelf.ts";

const ofTypes = (count, types) => shelf(count, ...types.map((type) => ({ type })));
const typesAsked = async (products) => filtersOf(await trained({ products })).map((asked) => asked.slice(1));

test("spellings of one type are one tidy answer, which finds them all", async () => {
  const products = ofTypes(2, ["Dress", "Dresses", "KIMONOS", "rain-capes", "Head Band", "Headbands", "Uncategorized"]);
  const finder = await trained({ products });
  expect(filtersOf(finder)[0].slice(1)).toEqual(["Dresses", "Headbands", "Kimonos", "Rain capes", "Something else"]);
  expect(visit(finder, { "filter:type": "dress" }).products.toSorted()).toEqual(["p000", "p001", "p002", "p003"]);
});

const CYCLES = [
  "Road Bikes",
  "Gravel Bikes",
  "Helmets",
  "Saddles",
  "Pedals",
  "Handlebars",
  "Locks",
  "Pumps",
  "Bike Racks",
  "Wheelsets",
];

test("a long list becomes two levels under the library's groups, and each path ends in its own type", async () => {
  const products = ofTypes(4, CYCLES).map((product) => ({ ...product, description: "For every cyclist's bike." }));
  const finder = await trained({ products });
  const [first, ...second] = filtersOf(finder);
  expect(first.length - 1).toBeLessThanOrEqual(8);
  expect(first).toContain("Parts");
  expect(second).toContainEqual(["Which kind are you looking for?", "Handlebars", "Pedals", "Saddles"]);
  for (const type of CYCLES) {
    const ids = products.filter((product) => product.type === type).map(({ product_id }) => product_id);
    expect(visit(finder, { "filter:type": type }).products.toSorted()).toEqual(ids);
  }
});

test("types that the library does not know are grouped by the noun that they share", async () => {
  const voices = ["Alto", "Bass", "Contra", "Piccolo", "Pocket", "Soprano", "Tenor", "Treble"];
  const named = (noun) => voices.map((voice) => `${voice} ${noun}`);
  expect(await typesAsked(ofTypes(2, [...named("Crumhorns"), ...named("Sackbuts")]))).toEqual([
    ["Crumhorns", "Sackbuts"],
    named("Crumhorns"),
    named("Sackbuts"),
  ]);
});

test("types that come once for men and once for women are asked once", async () => {
  const nouns = ["Capes", "Kilts", "Ponchos", "Sarongs", "Smocks"];
  const finder = await trained({
    products: ofTypes(
      3,
      nouns.flatMap((noun) => [`Men's ${noun}`, `${noun} for Women`]),
    ),
  });
  expect(filtersOf(finder).slice(0, 2)).toEqual([
    ["What are you shopping for?", ...nouns],
    ["Who is it for?", "Men", "Women"],
  ]);
});

test("a category that is only a brand gives way to the one above it", async () => {
  const description = "For every cyclist's bike.";
  const products = shelf(
    3,
    ...CYCLES.map((type) => ({ category: `Shop > ${type}`, description })),
    ...["Corrie", "Scree Works"].map((brand) => ({ category: `Shop > Saddles > ${brand}`, description })),
  );
  expect(visit(await trained({ products }), { "filter:type": "Saddles" }).products).toHaveLength(9);
});

test("among many types, one that names no product gives way to its titles, and a small one joins its noun", async () => {
  const description = "Soft cotton, a regular fit, machine washable.";
  const named = (type, name = type) => ({ type, name, description });
  const others = ["Dresses", "Polos", "Tunics", "Coats", "Socks", "Blazers", "Cardigans"].map((type) => named(type));
  const products = [
    ...shelf(6, named("Jeans"), named("Shorts"), named("Cargo", "Ridge Shorts"), ...others),
    { product_id: "chino", ...named("Chino Shorts") },
  ];
  const finder = await trained({ products });
  expect(filtersOf(finder)).toContainEqual(["Which kind are you looking for?", "Jeans", "Shorts"]);
  expect(visit(finder, { "filter:type": "Shorts" }).products).toHaveLength(13);
});

test("a shop of one product is not asked for its own lines, and unnamed products get that product's advice", async () => {
  const notes = ["chocolate", "hazelnut", "blueberry", "jasmine"];
  const line = (type) => (index) => ({
    type,
    name: `Finca ${index}`,
    description: `Arabica from our roastery, with notes of ${notes[index % 4]}. Best as ${index % 2 ? "espresso" : "a pour over"}.`,
  });
  const { bundle } = await trained({ products: shelf(8, line("Rarities"), line("Cellar Series")) });
  expect(bundle.questions.map(({ text }) => text)).toEqual(
    expect.arrayContaining(["How do you like to make your coffee?", "Which flavours do you enjoy in a coffee?"]),
  );
  expect(bundle.questions.map(({ role }) => role)).not.toContain("type");
});

const JEWELS = ["Moon Necklace", "Star Earrings", "Wave Bracelet"];

test.each([
  ["missing", {}],
  ["only promotions", { type: "Sale" }],
])("where the shop's types are %s, titles give them, for new products too", async (_, cells) => {
  const catalog = (count) => shelf(count, ...JEWELS.map((name) => ({ name, ...cells })));
  const finder = await trained({ products: catalog(4) });
  expect(filtersOf(finder)[0].slice(1)).toEqual(["Bracelets", "Earrings", "Necklaces"]);
  importTables(finder.path, { products: catalog(5) });
  expect(visit(openFinder({ path: finder.path }), { "filter:type": "Earrings" }).products).toHaveLength(5);

  importTables(finder.path, {
    products: shelf(5, ...JEWELS.map((name) => ({ name, type: name.replace(/^\w+ |s$/g, "") + "s" }))),
  });
  expect(visit(openFinder({ path: finder.path }), { "filter:type": "Necklaces" }).products).toHaveLength(5);
});

test("English types in a Spanish catalog give way to the library's Spanish groups", async () => {
  const description = "Una joya de plata para el día a día, con su estuche y los cierres del taller.";
  const products = shelf(
    4,
    { name: "Collar Luna", type: "Necklaces", description },
    { name: "Pulsera Ola", type: "Bracelets", description },
    { name: "Pulsera Sol", type: "Necklaces", description },
  );
  const finder = await trained({ products });
  const [[, ...labels]] = filtersOf(finder);
  expect(labels).toEqual(["Collares", "Pulseras"].map((word) => expect.stringContaining(word)));
  // The platform guessed the category, and the shop wrote the title.
  expect(visit(finder, { "filter:type": labels[1] }).products).toHaveLength(8);
});

test("a product without a type takes that of the products that are named like it, where they agree", async () => {
  const named = (noun, types) => (index) => ({ name: `Model ${index} ${noun}, blue`, type: types[index] ?? "" });
  const products = shelf(
    5,
    named("Theodolite", Array(3).fill("Surveying")),
    named("Sextant", Array(4).fill("Navigation")),
    named("Gizmo", ["Surveying", "Navigation", "Surveying", "Navigation"]),
  );
  const finder = await trained({ products });
  const countOf = (type) => visit(finder, { "filter:type": type }).products.length;
  expect(["Surveying", "Navigation", "Something else"].map(countOf)).toEqual([7, 7, 1]);
});

test("a large general store with bare titles is asked the type, and a noun that only modifies another names no type", async () => {
  const named = (noun) => (index) => ({ name: `Design ${index} ${noun}` });
  const nouns = ["necklace", "scented candle", "backpack", "cake thing", "thing", "object", "item"];
  const [first] = await typesAsked(shelf(75, ...nouns.map(named)));
  expect(first).toEqual(
    [/Backpack/, /Candle/, /Necklace/, /Something else/].map((word) => expect.stringMatching(word)),
  );
});

test("a catalog with a few good types does not read the library to import", () => {
  const products = ofTypes(10, ["Stoves", "Tents"]).map(({ product_id, name, type }) => ({
    id: product_id,
    name,
    type,
  }));
  const types = {
    ...columnOf(
      "type",
      products.map(({ type }) => type),
    ),
    type: "category",
  };
  expect(groupAttribute(products, [types], () => expect.unreachable())).toEqual([]);
});

test("a bare noun is read by the shop's main line, and a noun that only modifies another names nothing", () => {
  const classesIn = (description, types) => {
    const listings = types.map((type) => ({ title: "Item", type, parent: "", tags: [], description }));
    return classify(listings, readLibrary(), "en").map((found) => `${found?.kind.id} ${found?.type?.id}`);
  };
  expect(classesIn("For the piste, skiing all day.", ["Skis", "Ski Boots", "Helmets"])).toEqual([
    "snow skis",
    "snow boots",
    "snow head",
  ]);
  expect(classesIn("For every cyclist's bike.", ["Road Bikes", "Helmets", "Bike Furniture"])).toEqual([
    "cycling bikes",
    "cycling helmets",
    "cycling undefined",
  ]);
});

test("a category is not taken at its word where nearly all its titles name another type", () => {
  const description = "Soft cotton, a regular fit, machine washable.";
  const listings = ["Ash Dress Pants", "Elm Trousers", "Oak Chinos", "Fir Dress Pants"].map((title) => ({
    title,
    type: "Dress",
    parent: "",
    tags: [],
    description,
  }));
  expect(classify(listings, readLibrary(), "en").map((found) => found?.type?.id)).toEqual(Array(4).fill("bottoms"));
});

test("a title's noun is read with the words that follow it", () => {
  const listings = ["Collar para perro Sol", "Collar para perro Mar", "Correa para perro"].map((title) => ({
    title,
    type: "",
    parent: "",
    tags: [],
    description: "Para tu mascota, cachorro o perro adulto.",
  }));
  expect(classify(listings, readLibrary(), "es").map((found) => found?.type?.id)).toEqual(Array(3).fill("walking"));
});

test("gift cards, free samples and fees are not recommended, unless they are tagged or are what the shop sells", async () => {
  const names = [
    "E-Gift Card - $25",
    "Shipping Protection",
    "Free Sample: Night Oil",
    "Gift Card Holder",
    "Sample Pack",
  ];
  const shown = async (products) =>
    (await trained({ products })).bundle.products.map(({ name }) => name).filter((name) => name !== "Item");
  const others = [{}, {}, {}, { name: "Gift card", tags: "asktree-show" }].map((cells) => ({ tags: "", ...cells }));
  expect(await shown(shelf(1, ...others, ...names.map((name) => ({ name, tags: "" }))))).toEqual([
    "Gift card",
    "Gift Card Holder",
    "Sample Pack",
  ]);
  expect(await shown(shelf(3, { name: "Spa gift voucher" }))).toHaveLength(3);
  const priced = { "Shampoo, 10ml": 0, "Night oil, 10ml": 30, "Salon chair": 0 };
  const sizes = Object.entries(priced).map(([name, price]) => ({ name, price }));
  expect(await shown(shelf(1, ...sizes))).toEqual(["Night oil, 10ml", "Salon chair"]);
});

test("a shopper who is not sure sees the main goods before accessories, though those sell more often", async () => {
  const products = shelf(5, { type: "Bells", price: 12 }, { type: "Tandems", price: 900 }).map((product) => ({
    ...product,
    name: product.product_id,
  }));
  const orders = ["p000", "p000", "p000", "p001", "p001", "p007"].map((product_id, order_id) => ({
    order_id,
    product_id,
  }));
  for (const tables of [{ products }, { products, orders }])
    expect(
      visit(await trained(tables), {})
        .products.slice(0, 3)
        .every((id) => id >= "p005"),
    ).toBe(true);
});

test.each([
  ["Review count", ["3", "120", "40"]],
  ["Average rating", ["3.9", "4.8", "4.2"]],
  ["tags", ["new", "new|Best Seller", "new|bestseller"]],
])("with no orders, %s breaks ties, and a few orders outweigh it", async (column, cells) => {
  const products = shelf(3, (index) => ({ [column]: cells[index] }));
  expect(visit(await trained({ products }), {}).products).toEqual(["p001", "p002", "p000"]);
  const orders = [1, 2, 3, 4, 5, 6].map((order_id) => ({ order_id, product_id: "p000" }));
  expect(visit(await trained({ products, orders }), {}).products[0]).toBe("p000");
});
