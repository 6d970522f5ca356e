import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { accessibilityFaults, shownProducts } from "../support/browser.ts";
import { scratchFolder } from "../support/files.ts";
import { trained } from "../support/project.ts";
import { openPanel, openStudio, selectedStep, selectStep } from "../support/studio.ts";
import { tentShop } from "../support/tentShop.ts";
import { tentFinder, withRules } from "./finders.ts";
import { forReview } from "../../src/core/publish/export/targets.ts";

test("Why shows the shoppers, reasons, rules and weights behind a step", async () => {
  const { path } = await tentFinder();
  withRules(path, [{ place: "finder", action: "pin", conditions: [{ products: ["summer-solo"] }] }]);
  const { page } = await openStudio(path);
  await selectStep(page, "Winter");
  const why = await openPanel(page, "Why");
  await why.getByText(/rests on about \d+ shoppers/).waitFor();
  await why.getByRole("button", { name: /^1\. summer solo tent/ }).click();
  await why.getByText("Show first: summer solo tent").waitFor();
  await why.getByText(/% less likely/).waitFor();
  await why.getByRole("button", { name: /^2\. winter .*× as likely after “Winter”/ }).waitFor();

  await why.getByText(/A summary, not the ranking itself.*\d+%/).waitFor();
  const winter = why.getByRole("row", { name: /Made for: winter/ });
  await winter
    .getByText(/^It lifts a product \(weight [\d.]+\) at this step, and .* at the step before$/)
    .waitFor({ state: "attached" });
  await why.getByLabel("Compare with").selectOption({ label: "Another answer: Summer" });
  await winter
    .getByText(/^It lifts .* at this step, and lowers a product \(weight [\d.]+\) at Summer$/)
    .waitFor({ state: "attached" });
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => accessibilityFaults(page)).toEqual([]);
});

test("Why shows the paper's own weights, and flags a step with few shoppers", async () => {
  const { page } = await openStudio((await trained(tentShop(25), { method: "paper" })).path);
  const why = await openPanel(page, "Why");
  await why.getByText("Few shoppers: this step rests on 25 shoppers").waitFor();
  await why.getByText("The weights learned for this step").waitFor();
  expect(await why.getByRole("row").count()).toBe(6);
});

test("Products previews a path to a product, and a replay walks the preview", async () => {
  const { path } = await tentFinder({}, [{ product_id: "dud", name: "<b>Dud</b>", made_for: "", sleeps: "" }]);
  withRules(path, [{ place: "finder", action: "exclude", conditions: [{ products: ["dud"] }] }]);
  const { page } = await openStudio(path);
  const products = await openPanel(page, "Products");
  await products.getByRole("button", { name: "<b>Dud</b>" }).click();
  await products.getByText("Your rule holds it back: “Never show <b>Dud</b>”.").waitFor();
  await page.keyboard.type("family wint");
  await products.getByText("1 product", { exact: true }).waitFor();
  await products.getByRole("button", { name: "winter family tent" }).click();
  await products.getByText("Every combination of answers was tried.").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await products.getByRole("button", { name: /^1st/ }).first().click();
  await expect.poll(async () => (await shownProducts(page))[0]).toBe("winter-family");

  await selectStep(page, "Winter");
  await page.getByRole("button", { name: "Replay a shopper" }).click();
  const replay = page.getByRole("region", { name: "Replay a real shopper" });
  const who = replay.getByText(/^Shopper s\d+$/);
  await replay.getByRole("button", { name: "Random shopper" }).click();
  const first = await who.textContent();
  await replay.getByRole("button", { name: "Next shopper" }).click();
  await expect.poll(() => who.textContent()).not.toBe(first);
  await replay.getByText("who reaches “Winter”").waitFor();
  expect(await selectedStep(page)).not.toBe("Winter");

  await replay.getByLabel("Shopper id").fill("s3");
  await page.keyboard.press("Enter");
  await replay.getByText("Shopper s3", { exact: true }).waitFor();
  const place = parseInt(await replay.getByRole("cell").nth(1).textContent());
  expect((await shownProducts(page))[place - 1]).toBe(tentShop().reviews[3].product_id);
  await replay.getByText("this one too").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("Share downloads a working preview, the whole flowchart and all paths, with the text as typed", async () => {
  const name = '=1+1 <b>R&D</b> "tent"';
  const { products, ...rest } = tentShop();
  const { path, bundle } = await trained({ ...rest, products: products.with(0, { ...products[0], name }) });
  const { page } = await openStudio(path);
  const share = await openPanel(page, "Share");
  const saved = async (label) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      share.getByRole("button", { name: label }).click(),
    ]);
    const file = join(scratchFolder(), download.suggestedFilename());
    await download.saveAs(file);
    return file;
  };
  const [html, svg, png, csv] = [
    await saved("the preview"),
    await saved("SVG"),
    await saved("PNG"),
    await saved("the spreadsheet"),
  ];
  await expect.poll(() => accessibilityFaults(page)).toEqual([]);

  const { data } = Papa.parse(readFileSync(csv, "utf8"), { header: true, skipEmptyLines: true });
  expect(data.map((row) => row["Product 1"])).toContain(`'${name}`);

  const reader = await page.context().newPage();
  const requests = [];
  reader.on("request", (request) => requests.push(request.url()));
  await reader.goto(pathToFileURL(svg).href);
  expect(await reader.locator("g").count()).toBe(bundle.steps.length);
  expect(await reader.locator("text").allTextContents()).toContain(`1. ${name}`);
  const drawn = await reader
    .locator("svg")
    .evaluate(({ width, height }) => [width.baseVal.value, height.baseVal.value]);
  const picture = readFileSync(png);
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual(drawn.map((side) => 2 * side));

  await reader.goto(pathToFileURL(html).href);
  await reader
    .locator("asktree-finder")
    .getByText(/^Winter/)
    .click();
  await expect.poll(async () => (await shownProducts(reader))[0]).toMatch(/^winter/);
  expect(requests).toEqual([svg, html].map((file) => pathToFileURL(file).href));
});

test("a preview for review loses whatever would call out", () => {
  const extras = { cart: true, cartIds: [7], compare: true, email: { action: "https://shop.example/join" } };
  expect(forReview({ tracking: {}, extras })).toEqual({ extras: { cart: false, compare: true } });
});
