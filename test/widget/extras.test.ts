import { expect, test } from "vitest";
import { columnOf } from "../../src/core/shop/column.ts";
import { catalogWithin } from "../../src/core/shop/scope.ts";
import { wordTableOf } from "../../src/core/publish/ownWords.ts";
import { curate, openFinder } from "../../src/main/usecases/finder.ts";
import { skinShop } from "../needs/skinShop.ts";
import { accessibilityFaults } from "../support/browser.ts";
import { asktree } from "../support/commandLine.ts";
import { scratchFolder, writeTables } from "../support/files.ts";
import { gearShop } from "../support/gearShop.ts";
import { trained } from "../support/project.ts";
import { chips, coatFinder, headingOf, HIKER, listed, openCoats, openPage, press } from "./coatFinder.ts";

const PHONE = { width: 320, height: 640 };

function bundleWith(path, extras) {
  curate({ path }, "Set the extras", () => ({ extras }));
  return openFinder({ path }).bundle;
}

test("up to three are compared, on a phone too, and the shopper comes back to the same results", async () => {
  const specs = [
    { name: "<b>Shell</b>", values: ["", "R&D <15.75", "Wool"], codes: [1, 2, 0, 2, 0, 0] },
    { name: "Unknown here", values: ["", "Down"], codes: [0, 0, 1, 0, 0, 0] },
  ];
  const { page } = await openCoats(coatFinder({ extras: { compare: true, specs } }), { viewport: PHONE });
  await press(page, ...HIKER, "Compare");
  const row = (name) => page.getByRole("row").filter({ hasText: name }).getByRole("cell").allTextContents();
  expect(await page.getByLabel("The dune").isDisabled()).toBe(true);
  expect(await row("<b>Shell</b>")).toEqual(["–", "R&D <15.75", "Wool"]);
  expect(await row("Unknown here")).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.locator(".compared").evaluate((area) => area.scrollWidth - area.clientWidth)).toBe(0);
  await press(page, "The alder", "The dune");
  expect(await row("Price")).toEqual(["$60", "$90", "$70"]);
  await press(page, "Back to results");
  expect(await page.locator("button:focus").textContent()).toBe("Compare");
  await press(page, "Compare");
  await page.getByRole("link", { name: "The birch" }).click();
  await page.waitForURL("**/products/birch");
});

test("results say what goes well with the best, and what is like each", async () => {
  const companions = {
    bags: [[], [], [], [], [], [6, 2]],
    alike: [[4, 3, 1], [], [], [], [], []],
    products: [{ id: "wax", name: "Coat wax", url: "/products/wax" }],
    offers: [{ product: 0, price: 9 }],
    rules: [],
  };
  const { page } = await openCoats(coatFinder({ companions }));
  await press(page, ...HIKER);
  await page.getByRole("heading", { name: "Goes well with The fir" }).waitFor();
  expect((await listed(page)).slice(4)).toEqual(["wax", "cedar"]);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.getByRole("button", { name: /More like this/ }).count()).toBe(1);
  await press(page, "More like this: The alder");
  expect(await page.locator("h2:focus").filter({ hasText: "More like" }).textContent()).toBe("More like The alder");
  // The elm is nearest, but past the budget.
  expect(await listed(page)).toEqual(["dune", "birch"]);
});

test("the own-words box ranks as `recommend --own-words` does, and its words can be changed and linked to", async () => {
  const { products, reviews } = skinShop();
  const { path, bundle: plain } = await trained({ products, reviews });
  expect(plain.extras.wordTable).toBeUndefined();
  const texts = ["My eczema is bad", "Not careful. For <b>swimming</b>", "constructor"];
  const { visitors } = writeTables(scratchFolder(), {
    visitors: texts.map((text, shopper_id) => ({ shopper_id, text })),
  });
  const expected = asktree("recommend", path, "--shoppers", visitors, "--top", "8", "--own-words").json();

  const { page, requests } = await openCoats(bundleWith(path, { ownWords: true }));
  await press(page, "Describe what you need");
  await page.getByLabel("In your own words").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const [at, text] of texts.entries()) {
    if (at > 0) await press(page, `Change your answer: ${texts[at - 1]}`);
    const box = page.getByLabel("In your own words");
    expect(await box.inputValue()).toBe(texts[at - 1] ?? "");

    await box.fill(text);
    await press(page, "Find my matches", "Show more");
    expect([await headingOf(page), await chips(page)]).toEqual(["Your best matches", [text]]);
    expect(await listed(page)).toEqual(expected[at].products);
  }
  await press(page, "Copy link");
  const friend = await openPage(await page.getByRole("textbox").inputValue());
  await expect.poll(() => chips(friend)).toEqual([texts[2]]);
  expect(requests.join()).not.toMatch(/eczema|constructor/);
});

test("a Shopify catalog is known by its links, and a comparison shows only what is asked or what is picked", async () => {
  const products = gearShop().products.map((row) => ({
    ...row,
    "Cost per item": "7777",
    "Lining (product.metafields.custom.lining)": row.Title && `Fleece ${row.Handle.length % 2}`,
    "Supplier (product.metafields.custom.supplier)": row.Title && `PLANTED ${row.Handle.length % 2}`,
  }));
  const { path, fit, bundle } = await trained({ products });
  expect(bundle.extras).toMatchObject({ platform: "shopify", cart: true, ownWords: false, cartIds: undefined });
  expect(new Set(bundle.extras.variants)).toContain("X-Large");
  expect(bundle.extras.variants).toHaveLength(bundle.offers.length);
  for (const [question, limits] of bundle.extras.budgets)
    expect(limits.map(Boolean)).toEqual(fit.questions[question].answers.map((_, at) => at < limits.length - 1));
  const sizes = bundle.extras.specs.find(({ name }) => name === "Size");
  expect(sizes.values).toContain("S, M, XL");
  expect(sizes.codes).toHaveLength(bundle.products.length);

  const picked = bundleWith(path, { compareOn: ["lining", "tags", "cost per item"] });
  expect(picked.extras.specs.map(({ name }) => name)).toEqual(["Lining"]);
  expect(JSON.stringify([bundle, picked])).not.toMatch(/PLANTED|7777/);
  const { extras } = bundleWith(path, { platform: "other", compare: false });
  expect([extras.variants, extras.specs]).toEqual([undefined, undefined]);
});

test("with no filters, a comparison shows what every shop does, and with nothing to show is not offered", async () => {
  const products = ["a", "b"].map((name) => ({ product_id: name, name }));
  expect((await trained({ products })).bundle.extras.compare).toBe(false);
  const { bundle } = await trained({ products: products.map((row) => ({ ...row, brand: "Acme", priority: "push" })) });
  expect(bundle.extras).toMatchObject({ compare: true, specs: [{ name: "Brand" }] });
});

test("a WooCommerce catalog gives the ids that its cart takes, never a SKU, and none that it would refuse", async () => {
  const row = (ID, Type, more) => ({
    ID,
    Type,
    SKU: `${900 + ID}`,
    Name: `Item ${ID}`,
    Published: 1,
    "Regular price": 10,
    Parent: "",
    "External URL": "",
    "Attribute 1 name": "",
    "Attribute 1 value(s)": "",
    ...more,
  });
  const size = (value) => ({ "Attribute 1 name": "Size", "Attribute 1 value(s)": value });
  const { bundle } = await trained({
    products: [
      row(1, "simple"),
      row(2, "variable", { ...size("S, M"), "Regular price": "" }),
      row(3, "variation", { Parent: "id:2", ...size("S") }),
      row(4, "variation", { Parent: "id:2", ...size("M") }),
      row(5, "external", { "External URL": "https://elsewhere.example/5" }),
      row(6, "grouped", { "Regular price": "" }),
      row(7, "variable", { ...size("S, M"), "Regular price": "" }),
      row(8, "variation", { Parent: "id:7", ...size("") }),
      row(9, "simple", { SKU: "mug" }),
    ],
  });
  expect(bundle.extras).toMatchObject({
    platform: "woocommerce",
    cartIds: [1, 3, 4, 0, 0, 0, 9],
    variants: ["", "S", "M", "", "", "", ""],
  });
});

test("the published words hold no name, long number or word of a product that is not on sale", async () => {
  const { products, reviews } = skinShop();
  for (const review of reviews.filter(({ product_id }) => product_id === "sun1"))
    review.text += " Ring 5551234567, or try quokka.";
  const draft = { ...products[0], product_id: "next", name: "Quokka swimming", status: "draft" };
  const { fit, bundle, storefront } = await trained({
    products: [...products.map((row) => ({ ...row, status: "active" })), draft],
    reviews,
  });
  const ownWords = fit.ownWords.map((entry) => ({ ...entry, name: entry.word === "priya" }));
  const { words } = wordTableOf(bundle, { ...fit, ownWords }, storefront);
  expect(
    ownWords
      .map(({ word }) => word)
      .filter((word) => !words.includes(word))
      .toSorted(),
  ).toEqual(["5551234567", "priya", "quokka"]);
  expect(words).toContain("swimming");

  const outside = storefront.products.filter(({ id }) => id === "next");
  const shelf = columnOf(
    "shelf",
    storefront.products.map(({ id }) => (id === "next" ? "back" : "front")),
  );
  const productAttributes = [{ ...shelf, type: "category" }];
  const front = catalogWithin({ ...storefront, productAttributes }, { attribute: "shelf", values: ["front"] });
  expect(front.outside).toEqual(outside);
  expect(wordTableOf(bundle, fit, front).words).not.toContain("quokka");
});
