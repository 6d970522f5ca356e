import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { sampleShop } from "../../src/core/sample/sampleShop.ts";
import { accessibilityFaults, dropFiles, newPage, openApp, openScreen, serveFolder } from "../support/browser.ts";
import { asktree } from "../support/commandLine.ts";
import { scratchFolder, writeTables } from "../support/files.ts";

/** Per question: the cell in a shoppers file, and what that shopper clicks. */
const RIDERS = [
  {
    "Where do you ride most?": ["Around town", "Around town"],
    "What is your budget?": ["$150", /^Under/],
    "How long is a typical ride?": ["1 km", /^Under/],
    "How much riding have you done?": ["I'm just starting", "I'm just starting"],
    "What do you need to carry?": ["Laptop|Groceries", "Laptop", "Groceries", "Next"],
    "Are you short of storage space?": ["yes", "Yes"],
    "Are there hills on your way?": ["no", "No"],
  },
  {
    "Where do you ride most?": ["", "Not sure"],
    "What is your budget?": ["$9,000", /or more$/],
    "How long is a typical ride?": ["200 km", /or more$/],
    "How much riding have you done?": ["", "Not sure"],
    "What do you need to carry?": ["A double bass", "None of these"],
    "Are you short of storage space?": ["no", "No"],
    "Are there hills on your way?": ["yes", "Yes"],
  },
];

async function answerAs(page, rider) {
  const widget = page.locator("asktree-finder");
  // The results come first; what goes well with them is a list of its own.
  const ranked = () =>
    widget
      .locator(".products:is(.top, .others, :not(.results *)) li")
      .evaluateAll((cards) => cards.map((card) => card.dataset.product));
  const asked = [];
  for (let question; (question = await widget.locator("h2").textContent()) in rider;) {
    asked.push([question]);
    for (const label of rider[question].slice(1))
      await widget.locator(".answer, .row > .main, .row > .quiet").getByText(label, { exact: true }).click();
    expect(await ranked()).toHaveLength(4);
  }
  await widget.getByRole("button", { name: "Show more" }).first().click();
  const products = await ranked();
  await widget.getByRole("button", { name: "Start over" }).click();
  return { asked, products };
}

test("from the welcome screen to an exported widget that agrees with `asktree recommend`", async () => {
  const folder = scratchFolder();
  const { page, home } = await openApp();

  await page.getByRole("button", { name: "New project" }).click();
  await page.getByLabel("Name").fill("Bikes");
  await page.getByRole("button", { name: "Create project" }).click();
  // Without review text, every question comes from a column that both the widget and the file can answer.
  const shop = sampleShop(7);
  const reviews = shop.reviews.map((review) => ({ ...review, text: "" }));
  await dropFiles(page.getByText(/^Drop .* here/), Object.values(writeTables(folder, { ...shop, reviews })));
  await expect.poll(() => page.getByRole("group", { name: "Shoppers" }).textContent()).toContain("3,000");
  expect(await page.getByRole("row", { name: /What is your budget/ }).textContent()).toContain("Number");

  await page.getByRole("button", { name: "Learn my finder" }).click();
  await page.getByRole("region", { name: "Your finder's questions" }).waitFor();
  await openScreen(page, "Flowchart");
  expect(await page.getByRole("article", { name: "Start" }).textContent()).toContain("Where do you ride most?");

  const rows = RIDERS.map((rider, index) => ({
    shopper_id: index,
    ...Object.fromEntries(Object.entries(rider).map(([question, [cell]]) => [question, cell])),
  }));
  const { riders } = writeTables(folder, { riders: rows });
  const recommended = asktree("recommend", join(home, "Projects/Bikes.asktree"), "--shoppers", riders, "--top", "8")
    .json()
    .map(({ asked, products }) => ({ asked, products }));
  expect(recommended[0].asked.length).toBeGreaterThan(2);
  expect(recommended[0].products).not.toEqual(recommended[1].products);
  const answerAll = async (where) => [await answerAs(where, RIDERS[0]), await answerAs(where, RIDERS[1])];
  expect(await answerAll(page)).toEqual(recommended);

  const bundle = join(folder, "site");
  await openScreen(page, "Publish");
  await page.getByLabel("Folder").fill(bundle);
  await page.getByRole("button", { name: "Export finder" }).click();
  await page.getByText(/^First say whether these columns may be public/).waitFor();
  const approvals = page.getByRole("checkbox", { name: /may be public$/ });
  await approvals.first().waitFor();
  for (const box of await approvals.all()) await box.click();
  await page.getByRole("button", { name: "Export finder" }).click();
  await page.getByText("Exported", { exact: true }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  const fromDisk = await newPage({ offline: true });
  await fromDisk.goto(pathToFileURL(join(bundle, "index.html")).href);
  expect(await answerAll(fromDisk)).toEqual(recommended);

  const origin = await serveFolder(bundle);
  const served = await newPage();
  const requested = [];
  served.on("request", (request) => requested.push(request.url()));
  await served.goto(origin);
  expect(await answerAll(served)).toEqual(recommended);
  const needed = [
    "",
    "asktree-bags.js",
    "asktree-link.js",
    "asktree-page.css",
    "asktree-results.js",
    "asktree.js",
    "finder.js",
  ];
  expect(requested.toSorted()).toEqual(needed.map((file) => `${origin}/${file}`));
});
