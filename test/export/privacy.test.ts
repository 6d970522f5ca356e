import { expect, test } from "vitest";
import { contentsOf } from "../../src/core/publish/export/contents.ts";
import { TARGETS } from "../../src/core/publish/export/targets.ts";
import { SHOPIFY_SIGN_UP } from "../../src/core/finder/signUp.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { curate } from "../../src/main/usecases/finder.ts";
import { nameVersion } from "../../src/main/usecases/history.ts";
import { publishedFinder } from "../../src/main/usecases/publish.ts";
import { dataIn, exportedFiles, unzipped } from "../support/exports.ts";
import { trained } from "../support/project.ts";
import { typicalShop } from "../support/typicalShop.ts";
import { changeTracking } from "../../src/main/usecases/results.ts";

const SECRETS = /planted|made-up (customer|street)|@example\.com|731\.37|86421|97531/i;

/** Every secret is planted where it would teach the most, so that it is a candidate for every part of a bundle. */
function plantedShop() {
  const { products, orders, reviews } = typicalShop({ perType: 6, orders: 1200, reviews: 700 }).files;
  const first = products.find(({ Status }) => Status === "active");
  const draft = {
    ...first,
    Handle: "planted-draft",
    Title: "Planted Draft",
    Vendor: "Planted",
    "Variant SKU": "",
    Status: "draft",
  };
  const review = { ...reviews[0], product_handle: first.Handle, rating: 5, curated: "ok" };
  const saying = (body, email, product_handle = first.Handle) => ({
    ...review,
    body,
    reviewer_email: email,
    product_handle,
  });
  return {
    products: [...products, draft].map((row, at) => ({
      ...row,
      "Cost per item": `${1 + (at % 3)}731.37`,
      "Variant Inventory Qty": `${1 + (at % 3)}86421`,
      "Units sold": `${1 + (at % 3)}97531`,
    })),
    orders: orders.flatMap((row, at) =>
      at % 9 ? [row] : [row, { ...row, "Lineitem name": draft.Title, "Lineitem sku": "", Vendor: draft.Vendor }],
    ),
    reviews: [
      ...reviews,
      ...range(4).map((at) => saying("I bought it for plantedfew.", `few${at}@example.com`)),
      ...range(12).map((at) => saying(`I bought it for plantedalone, time ${at}.`, "alone@example.com")),
      ...range(30).map((at) =>
        saying("The Planted Draft is good for winter camping.", `draft${at}@example.com`, draft.Handle),
      ),
    ],
    shoppers: range(400).map((at) => ({
      shopper_id: `customer${at}@example.com`,
      note: `PLANTED ${at}`,
      terrain: at < 4 ? "Planted rare" : ["hills", "coast"][at % 2],
    })),
  };
}

/** Each file as text, and the data of each data script. */
function published(files) {
  return Object.entries(unzipped(files)).flatMap(([name, bytes]) => {
    const data = String(bytes).match(/document\.currentScript\.finder = [^\n]*/g) ?? [];
    return [name, String(bytes), ...data.map((script) => JSON.stringify(dataIn(script)))];
  });
}

test.each(["evidence", "paper"])("by %s, with every extra on, no target gives a secret away", async (method) => {
  const { path } = await trained(plantedShop(), { method });
  curate({ path }, "Switch everything on", () => ({
    extras: { cart: true, compare: true, ownWords: true, bags: true, email: SHOPIFY_SIGN_UP },
    rules: [
      { id: "planted", place: "finder", action: "pin", conditions: [{ products: ["planted-draft"] }] },
      {
        id: "planted too",
        place: "finder",
        action: "bury",
        conditions: [{ products: ["planted-draft", "corrie-cairn-tent"] }],
      },
    ],
    personas: [{ id: "planted", name: "Planted", replies: [], top: 4, shows: [], hides: ["planted-draft"] }],
  }));
  nameVersion({ path }, "Planted version");
  changeTracking({ path }, { ga4: true, cart: true, beacon: "/visits", test: { second: "Planted version" } });

  const listed = contentsOf(publishedFinder({ path }).bundle).map(({ name }) => name);
  expect(listed).toEqual(
    expect.arrayContaining([
      "Relative popularity",
      "Your rules",
      "Related products",
      "Shoppers' own words",
      "The A/B test's other version",
    ]),
  );
  for (const to of TARGETS) {
    const texts = published(exportedFiles({ path, to }));
    expect(texts.some((text) => text.includes('"belief":[') && text.includes("Ridge Tent"))).toBe(true);
    expect(
      texts.flatMap((text) => text.match(new RegExp(`.{0,40}(${SECRETS.source}).{0,40}`, "i"))?.[0] ?? []),
    ).toEqual([]);
  }
});
