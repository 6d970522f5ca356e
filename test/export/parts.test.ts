import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { lifelikeShop } from "../../bench/support/lifelikeShop.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { seededRandom } from "../../src/core/lib/random.ts";
import { view } from "../../src/headless/index.ts";
import { dataScript } from "../../src/main/export/dataFiles.ts";
import { shopify } from "../../src/main/export/targets/shopify.ts";
import { site } from "../../src/main/export/targets/site.ts";
import { addPart } from "../../src/walk/parts.ts";
import { accessibilityFaults, newPage, shownProducts } from "../support/browser.ts";
import { dataIn, exportedFiles } from "../support/exports.ts";
import { trained } from "../support/project.ts";
import { randomFinder } from "../support/randomFinder.ts";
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

test("20,000 products: a light first screen, then the preview's ranking, and never another export's part", async () => {
  const { bundle: tents } = await trained(tentShop());
  const bundle = enlarged(tents, 20_000);
  const { files } = site(bundle);
  const [part] = dataNames(files);
  expect(weight(files, ["finder.js"])).toBeLessThan(5000);

  // Half an upload: the new first file is there, with the last export's part.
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

  expect(await accessibilityFaults(page)).toEqual([]);
  hosted[part] = files[part];
  await page.getByRole("button", { name: "Try again" }).click();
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
  const { files, warnings } = shopify({ ...first, tracking, pictures, look: { openingScreen: true } }, "Tents");
  const [later, opening, section] = Object.keys(files);
  expect(Object.keys(files)).toEqual([later, "assets/asktree-finder-tents.js", "sections/asktree-tents.liquid"]);
  const { files: usual, warnings: none } = shopify(tents, "Tents");
  expect([warnings, none]).toEqual([[expect.stringMatching(/downloads [\d.]+ kB to finish/)], []]);
  expect(Object.keys(usual)).toHaveLength(3);
  expect(gzipSync(usual[opening].replace(/^document.currentScript.finder = .*/m, "")).length).toBeLessThan(10_000);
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

  const completed = (arm) => (addPart(arm, dataIn(fileAt(arm.parts.files[0]))), arm);
  const served = dataIn(files["finder.js"]);
  expect(served.tracking).toMatchObject({ edition: "a", ga4: true, test: { key: "k" } });
  expect(completed(served.tracking.test.rival).belief).toEqual(rival.belief);
  const whole = completed(served);
  expect(whole.belief).toEqual(first.belief);
  expect([fileAt(whole.pictures[0]), whole.pictures[1]]).toEqual([Buffer.from([0, 1, 2]), "/foreign.png"]);
});

test("the widget draws a finder from its branch's parts as from the whole, and a link waits for a part that failed", async () => {
  const bundle = { ...randomFinder(3, 2000), rules: undefined };
  const { files } = site(bundle);
  const [parted, whole] = [
    await standInSite({ ...files }),
    await standInSite({ ...files, "finder.js": dataScript(bundle) }),
  ];
  const pages = [await newPage(), await newPage()];
  const textOf = (page) => page.locator(".finder").innerText();
  async function both(act, awaited) {
    for (const page of pages) await act(page);
    await pages[1].getByText(awaited).first().waitFor();
    await expect.poll(async () => (await textOf(pages[0])).replace(await textOf(pages[1]), "same")).toBe("same");
  }
  await both((page) => page.goto([parted, whole][pages.indexOf(page)].origin), "Question 1");
  await both((page) => page.locator("button.answer").nth(1).click(), "Question 2");
  await both((page) => page.locator("button.answer").first().click(), "Question 3");
  await both((page) => page.getByRole("button", { name: "None of these" }).click(), "Question 4");
  await both((page) => page.locator("button.answer").first().click(), "Goes well with");
  const fetched = new Set(parted.requests.filter((request) => /finder\.\w+\.js/.test(request)));
  expect(fetched.size).toBeLessThan(dataNames(files).length / 2);
  await both(
    (page) =>
      page
        .getByRole("button", { name: /^More like this/ })
        .first()
        .click(),
    "Back to results",
  );

  const [, gone] = [...fetched][0].split("/");
  delete parted.files[gone];
  await pages[0].reload();
  await pages[0].getByRole("alert").waitFor();
  parted.files[gone] = files[gone];
  await pages[0].getByRole("button", { name: "Try again" }).click();
  await both((page) => page === pages[1] && page.reload(), "Goes well with");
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
