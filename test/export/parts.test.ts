import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { lifelikeShop } from "../../bench/support/lifelikeShop.ts";
import { openingOf } from "../../src/core/publish/export/opening.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { seededRandom } from "../../src/core/lib/random.ts";
import { offerSet } from "../../src/core/publish/rules/withRules.ts";
import { view } from "../../src/headless/index.ts";
import { shopify } from "../../src/main/export/targets/shopify.ts";
import { site } from "../../src/main/export/targets/site.ts";
import { progressOf } from "../../src/walk/progress.ts";
import { start } from "../../src/walk/walk.ts";
import { newPage, shownProducts } from "../support/browser.ts";
import { dataIn, exportedFiles } from "../support/exports.ts";
import { gearShop } from "../support/gearShop.ts";
import { trained } from "../support/project.ts";
import { standInSite } from "../support/standIns.ts";
import { tentShop } from "../support/tentShop.ts";

const dataNames = (files) => Object.keys(files).filter((name) => name.startsWith("finder."));
const weight = (files, names) => names.reduce((total, name) => total + gzipSync(files[name]).length, 0);
const idsAfter = (bundle, replies, top = 4) => view(bundle, replies, { top }).products.map(({ id }) => id);

/** The tent finder with any number of products, scored at random. */
function enlarged(bundle, count, seed = 1) {
  const random = seededRandom(seed);
  const scores = () => range(count).map(() => Math.floor(200 * random()) - 100);
  return {
    ...bundle,
    products: range(count).map((index) => ({ id: `p${index}`, name: `Tent ${random()}` })),
    offers: range(count).map((product) => ({ product, price: 50 + (product % 300) })),
    belief: scores(),
    questions: bundle.questions.map((question) => ({
      ...question,
      answers: question.answers.map(({ label }) => ({ label, evidence: scores() })),
    })),
  };
}

test.each([
  ["evidence", "answers"],
  ["evidence", "text"],
  ["paper", "answers"],
])("500 products, by %s from %s: 50 kB for the first screen and 150 kB in all", async (method, says) => {
  const { path, bundle } = await trained(lifelikeShop(500, 3000, says), { method });
  expect(bundle.products).toHaveLength(500);
  expect(bundle.steps.length).toBeGreaterThan(20);
  const files = exportedFiles({ path });
  expect(weight(files, ["finder.js"])).toBeLessThanOrEqual(50_000);
  expect(weight(files, dataNames(files))).toBeLessThanOrEqual(150_000);
});

test("a usual finder is one data file, which gives back sections that are new to the export", async () => {
  const { bundle } = await trained(lifelikeShop(300, 1500, "answers"));
  const later = { ...bundle, novelty: { lists: [range(50)], rows: range(9).map((at) => ({ at })) } };
  const { files } = site(later);
  expect(dataNames(files)).toEqual(["finder.js"]);
  expect(dataIn(files["finder.js"])).toEqual(JSON.parse(JSON.stringify(later)));
});

test("an opening offers the answers, products and prices that the whole finder does", async () => {
  const closing = (bundle) => ({
    ...bundle,
    rules: [
      { action: "require", from: 0, bits: "", answers: [[bundle.steps[0].screen.question, 1]] },
      { action: "pin", from: bundle.offers.length - 1, bits: "A", step: 0 },
    ],
  });
  const seen = (bundle) => {
    const { question, products } = view(bundle, []);
    return { question, products: products.map(({ id, price }) => [id, price]) };
  };
  for (const tables of [tentShop(), { products: gearShop().products }]) {
    const { bundle } = await trained(tables);
    expect(seen(closing(bundle)).question.answers).toHaveLength(2);
    for (const whole of [bundle, closing(bundle)]) expect(seen(openingOf(whole))).toEqual(seen(whole));
  }
});

test("an opening stands at the whole finder's step when the first filter is passed unasked", async () => {
  const { bundle } = await trained({ products: gearShop().products });
  const types = bundle.facets[bundle.questions[bundle.steps[0].screen.question].facet];
  const offers = types.keys().filter((offer) => types[offer] === types[0]);
  const whole = { ...bundle, rules: [{ action: "require", step: 0, ...offerSet([...offers]) }] };
  const standing = (finder) => [start(finder).path, progressOf(finder, start(finder)), view(finder, []).question];
  expect(start(whole).path.length).toBeGreaterThan(1);
  expect(standing(openingOf(whole))).toEqual(standing(whole));
});

test("20,000 products: a light first screen, then the preview's ranking, and never another export's part", async () => {
  const { bundle: tents } = await trained(tentShop());
  const bundle = enlarged(tents, 20_000);
  const { files } = site(bundle);
  const [part] = dataNames(files);
  expect(weight(files, ["finder.js"])).toBeLessThan(5000);

  // Half an upload: the new opening is there, with the last export's part.
  const { origin, requests, files: hosted } = await standInSite({ ...site(enlarged(tents, 4000, 2)).files });
  hosted["finder.js"] = files["finder.js"];
  const page = await newPage();
  await page.goto(origin);
  await expect.poll(() => shownProducts(page)).toEqual(idsAfter(bundle, []));
  expect(requests.filter((request) => request.includes("/finder."))).toEqual(["GET /finder.js"]);
  const answer = page.locator("button.answer").first();
  await answer.click();
  await page.getByRole("alert").waitFor();
  expect(await shownProducts(page)).toEqual(idsAfter(bundle, []));

  hosted[part] = files[part];
  await answer.click();
  await expect.poll(() => shownProducts(page)).toEqual(idsAfter(bundle, [[0]]));

  await page.goto(`${origin}/?again`);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect.poll(() => shownProducts(page)).toEqual(idsAfter(bundle, [], 8));
});

test("on Shopify a large finder with every extra is three files, and the first question needs one asset", async () => {
  const { bundle: tents } = await trained(tentShop(50));
  const [first, rival] = [1, 2].map((seed) => enlarged(tents, 4000, seed));
  const tracking = { edition: "a", ga4: true, test: { key: "k", edition: "b", rival } };
  const pictures = ["data:image/png;base64,AAEC"];
  const { files } = shopify({ ...first, tracking, pictures, look: { openingScreen: true } }, "Tents");
  const [later, opening, section] = Object.keys(files);
  expect(Object.keys(files)).toEqual([later, "assets/asktree-finder-tents.js", "sections/asktree-tents.liquid"]);
  expect(Object.keys(shopify(tents, "Tents").files)).toHaveLength(3);
  expect(files[section].match(/'.*' \| asset_url/g)).toEqual(
    range(2).map(() => "'asktree-finder-tents.js' | asset_url"),
  );

  const { origin, requests } = await standInSite({
    ...files,
    "index.html": `<script src="/${opening}?v=1" defer></script><asktree-finder src="/${opening}?v=1" consent="denied">`,
  });
  const asked = () => [...new Set(requests.filter((request) => request.includes(".js")))];
  const page = await newPage();
  await page.goto(origin);
  await page.locator(".welcome button").waitFor();
  expect(asked()).toEqual([`GET /${opening}?v=1`]);
  await page.locator(".welcome button").click();
  await page.locator("button.answer").first().click();
  await expect.poll(() => shownProducts(page)).toEqual(idsAfter(first, [[0]]));
  await page.waitForFunction(() => history.state?.asktree);
  expect(asked()).toEqual([`GET /${opening}?v=1`, `GET /${later}`]);
});

test("each side of an A/B test has a part of its own, and pictures are files", async () => {
  const { bundle: tents } = await trained(tentShop(50));
  const [first, rival] = [1, 2].map((seed) => enlarged(tents, 4000, seed));
  const tracking = { edition: "a", ga4: true, test: { key: "k", edition: "b", rival } };
  const { files } = site({ ...first, tracking, pictures: ["data:image/png;base64,AAEC", "/foreign.png"] });
  const fileAt = (address) => files[new URL(address).pathname.slice(1)];

  const opening = dataIn(files["finder.js"]);
  expect(opening.tracking).toMatchObject({ edition: "a", ga4: true, test: { key: "k" } });
  expect(dataIn(fileAt(opening.tracking.test.rival.rest)).belief).toEqual(rival.belief);
  const whole = dataIn(fileAt(opening.rest));
  expect(whole.belief).toEqual(first.belief);
  expect([fileAt(whole.pictures[0]), whole.pictures[1]]).toEqual([Buffer.from([0, 1, 2]), "/foreign.png"]);
});

test("a data file of format 1 still runs", async () => {
  const old = {
    format: 1,
    title: "Old",
    madeUp: false,
    currency: { before: "$", after: "" },
    products: [
      { id: "a", name: "A" },
      { id: "b", name: "B" },
    ],
    offers: [{ product: 0 }, { product: 1 }],
    facets: [],
    belief: [1, 0],
    questions: [
      {
        kind: "pick-one",
        text: "Which?",
        answers: [
          { label: "This", evidence: [0, 9] },
          { label: "That", evidence: [9, 0] },
        ],
      },
    ],
    steps: [
      { screen: { question: 0, answers: [0, 1], weights: [4, 4] }, next: [1, 1], fallbacks: [] },
      { next: [], fallbacks: [] },
    ],
  };
  const files = { ...site(old).files, "finder.js": `document.currentScript.finder = ${JSON.stringify(old)};\n` };
  const page = await newPage();
  await page.goto((await standInSite(files)).origin);
  await page.getByRole("button", { name: "This", exact: true }).click();
  await expect.poll(() => shownProducts(page)).toEqual(["b", "a"]);
});
