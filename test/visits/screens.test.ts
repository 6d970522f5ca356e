import { expect, test } from "vitest";
import { range } from "../../src/core/lib/numbers.ts";
import { markSteps } from "../../src/main/usecases/flowchart.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { nameVersion } from "../../src/main/usecases/history.ts";
import { publishedFinder } from "../../src/main/usecases/publish.ts";
import { accessibilityFaults, dropFiles, openApp, openScreen } from "../support/browser.ts";
import { scratchFolder, writeTables } from "../support/files.ts";
import { trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import { logOf, reportsOf, shopifyOrder } from "../support/visits.ts";

test("the merchandiser sets up a test of two versions, drops in what comes back, and reads the results", async () => {
  const { path } = await trained(tentShop(300));
  nameVersion({ path }, "<b>Long</b>");
  for (const { id } of openFinder({ path })
    .fit.steps.slice(1)
    .filter(({ screen }) => screen))
    markSteps({ path }, { kind: "prune", step: id });
  const { page } = await openApp(path);
  const go = (name) => openScreen(page, name);

  await go("Results");
  await page.getByRole("link", { name: "Choose how answers come back" }).click();
  const address = page.getByLabel("Send visits to an address of your own");
  await address.fill("http://example.com/visits");
  await address.press("Enter");
  await page.getByText("Use https://.").waitFor();
  await address.fill("/visits");
  await address.press("Enter");
  await page.getByRole("button", { name: "Set up an A/B test" }).click();
  await page.getByLabel("The other half get").selectOption("<b>Long</b>");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "Start the test" }).click();
  await page.getByText("half get “<b>Long</b>”").waitFor();

  const { bundle } = publishedFinder({ path });
  const { rival, edition } = bundle.tracking.test;
  expect(rival.steps.length).toBeGreaterThan(bundle.steps.length);
  expect(JSON.stringify(bundle)).not.toContain("Long");
  expect(publishedFinder({ path, version: "<b>Long</b>" }).bundle.tracking).toMatchObject({
    beacon: "/visits",
    test: undefined,
  });

  const short = range(100).map((at) => reportsOf(bundle, at, at < 75 ? ["Wintery"] : []));
  const long = range(100).map((at) => reportsOf(rival, 100 + at, at < 75 ? ["Wintery"] : [], { edition }));
  const orders = [...short.slice(0, 40), ...long.slice(0, 10)].map((reports, at) =>
    shopifyOrder(at, "winter solo tent", reports.at(-1)),
  );
  await go("Data");
  const files = writeTables(scratchFolder(), { orders, log: logOf([...short, ...long].flat()) });
  await dropFiles(page.getByText("Drop your shop's exports here"), Object.values(files));
  await page.getByRole("button", { name: "Apply changes" }).click();
  await page.getByRole("region", { name: "Import report" }).getByText("200 visits").waitFor();

  await go("Results");
  await page.getByRole("heading", { name: "Better with the current finder" }).waitFor();
  expect(await page.getByRole("region", { name: "What the finder earned" }).textContent()).toMatch(
    /\$5,000from 50 orders.*no proof/,
  );
  expect(await page.getByRole("region", { name: "Where shoppers go" }).getByRole("row").nth(1).textContent()).toMatch(
    /20025%$/,
  );
  expect(await accessibilityFaults(page)).toEqual([]);
}, 60_000);
