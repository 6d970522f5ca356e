import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { serveFlowchart } from "../../bench/support/madeUpFlowchart.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { saveRule } from "../../src/main/usecases/rules.ts";
import { reword, setLanguages } from "../../src/main/usecases/wording.ts";
import { openApp, shownProducts } from "../support/browser.ts";
import { importTables, projectOf, query, trained } from "../support/project.ts";
import { inSight, openPanel, openStudio, selectedStep, selectStep, stepCard } from "../support/studio.ts";
import { tentShop } from "../support/tentShop.ts";

async function openFlowchart(seasonName = (season) => season) {
  const { shoppers, ...rest } = tentShop();
  const finder = await trained({
    ...rest,
    shoppers: shoppers.map(({ shopper_id, season, party }) => ({ shopper_id, season: seasonName(season), party })),
  });
  return { ...finder, ...(await openStudio(finder.path)) };
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const selected = (page) => expect.poll(() => selectedStep(page));

/** As when the window gets the focus again. */
const refetch = (page) => page.evaluate(() => dispatchEvent(new Event("visibilitychange")));

const lit = (page) => page.locator("article[data-lit]").evaluateAll((cards) => cards.map((card) => card.ariaLabel));

test("the preview lights up the path taken, and shows the products of the card selected", async () => {
  const { page, widget } = await openFlowchart();
  await page.getByRole("button", { name: "Fold all", exact: true }).click();
  await widget.getByRole("button", { name: "Winter" }).click();
  await widget.getByRole("button", { name: "5", exact: true }).click();
  await expect.poll(() => lit(page)).toEqual(["Start", "Winter", "4 or more"]);
  expect((await shownProducts(page))[0]).toBe("winter-family");
  expect(await widget.evaluate((host) => host.shadowRoot.activeElement?.localName)).toBe("h2");

  await widget.getByRole("button", { name: "Back" }).click();
  await expect.poll(() => lit(page)).toEqual(["Start", "Winter"]);

  await selectStep(page, "Monsoon");
  await expect.poll(() => lit(page)).toEqual(["Start", "Monsoon"]);
  const shown = await widget.locator(".name").allTextContents();
  expect(await stepCard(page, "Monsoon").locator("li > :last-child").allTextContents()).toEqual(shown.slice(0, 3));
});

test("the flowchart folds, pans and zooms", async () => {
  const { page, bundle } = await openFlowchart();
  const start = stepCard(page, "Start");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.getByRole("button", { name: "Unfold all" }).click();
  await expect.poll(() => page.getByRole("article").count()).toBe(bundle.steps.length);

  const before = await start.boundingBox();
  await page.mouse.move(30, 130);
  await page.mouse.down();
  await page.mouse.move(90, 130, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await start.boundingBox()).x).toBeCloseTo(before.x + 60, 0);
  await press(page, "-");
  await expect.poll(async () => (await start.boundingBox()).width).toBeLessThan(before.width);

  await page.mouse.wheel(0, 3000);
  await page.getByRole("button", { name: "Back to the selected step" }).click();
  await inSight(page).toBe(true);
  await start.getByRole("button", { name: /^Fold/ }).click();
  await expect.poll(() => page.getByRole("article").count()).toBe(1);
});

test("the place in the flowchart outlives another tab, a reload and learning from new data", async () => {
  const { page, path, widget } = await openFlowchart();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await widget.getByRole("button", { name: "Winter" }).click();
  await widget.getByRole("button", { name: "4", exact: true }).click();
  await selected(page).toBe("4 or more");
  await press(page, "-");
  const place = async () => ({
    lit: await lit(page),
    cards: await page.getByRole("article").count(),
    box: await page.locator("article[aria-current]").boundingBox(),
    preview: await widget.locator(".finder").textContent(),
  });
  await widget.getByText("More like this").first().waitFor();
  const before = await place();

  await page.getByRole("link", { name: "Data" }).click();
  await page.getByRole("link", { name: "Flowchart" }).click();
  await expect.poll(place).toEqual(before);

  importTables(path, { reviews: [{ shopper_id: "new", product_id: "winter-solo" }] });
  await page.reload();
  await page.getByRole("button", { name: "Learn from it" }).click();
  await page.getByRole("button", { name: "Use what it learned" }).click();
  await page.getByText("learned from 901 shoppers").waitFor();
  await expect.poll(place).toEqual(before);
});

test("the chart is worked by keyboard alone", async () => {
  const { page, widget } = await openFlowchart();
  await press(page, "Shift+F", "ArrowRight");
  await selected(page).toBe("Summer");
  await press(page, "ArrowDown", "ArrowRight", "ArrowDown");
  await expect.poll(() => lit(page)).toEqual(["Start", "Winter", "4 or more"]);
  await expect.poll(async () => (await shownProducts(page))[0]).toBe("winter-family");
  await press(page, "ArrowLeft", "Space");
  await expect.poll(() => page.getByRole("article").count()).toBe(4);

  await press(page, "Enter", "ArrowRight");
  await page.getByRole("tabpanel", { name: "Question" }).waitFor();
  await press(page, "Escape", "ArrowUp", "Shift+C");
  await selected(page).toBe("Summer");
  await page.getByRole("region", { name: "Checklist" }).waitFor();
  await press(page, "Shift+P", "?");
  await widget.waitFor();
  expect(await page.getByRole("dialog", { name: "Keys and signs" }).textContent()).toContain("Unfold allShiftU");
});

test("cards show locks, prunes and rules, and a pruned selection falls back on its ancestor", async () => {
  const { page, path, widget } = await openFlowchart();
  await widget.getByRole("button", { name: "Winter" }).click();
  await selected(page).toBe("Winter");
  await press(page, "Escape", "Delete");
  await stepCard(page, "Winter").getByText("2 steps pruned").waitFor();
  await page.getByRole("button", { name: /^Undo: / }).waitFor();
  await press(page, "Control+z");
  await stepCard(page, "Winter").getByRole("button", { name: "Fold 2 steps" }).waitFor();
  await page.getByRole("button", { name: /^Redo: / }).waitFor();

  await press(page, "ArrowRight");
  await expect.poll(() => lit(page)).toHaveLength(3);
  await press(page, "Control+f");
  await page.keyboard.type("tent");
  await press(page, "Control+Shift+Z", "Control+z");
  expect(await page.getByRole("combobox", { name: "Search" }).inputValue()).not.toBe("tent");
  await press(page, "Escape", "Escape", "Control+Shift+Z");
  await selected(page).toBe("Winter");
  await inSight(page).toBe(true);
  await widget.getByRole("heading", { name: "Your best matches" }).waitFor();

  const { fit } = openFinder({ path });
  const { id: question, answers } = fit.questions[fit.steps[0].screen.question];
  const place = { question, answer: answers.find(({ label }) => label === "Monsoon").id };
  saveRule({ path }, { place, action: "pin", conditions: [{ products: ["winter-solo"] }] });
  await stepCard(page, "Summer").click({ button: "right", position: { x: 40, y: 50 } });
  await page.getByRole("menuitem", { name: "Lock" }).click();
  await stepCard(page, "Summer").getByRole("img", { name: "Locked" }).waitFor();
  await stepCard(page, "Start")
    .getByRole("img", { name: /winter solo tent/ })
    .waitFor();
  expect(await stepCard(page, "Winter").getByRole("img").count()).toBe(0);
});

test("cards show real traffic, and what a smaller size would cut, even under a fold", async () => {
  const { page, fit } = await openFlowchart();
  const steps = [{ id: fit.steps[0].id, reached: 1200, left: 300 }];
  await page.route(/\/visits(\?|$)/, (route) => route.fulfill({ json: { traffic: { steps } } }));
  await refetch(page);
  await stepCard(page, "Start").getByText("1,200 visits, 25% stop here").waitFor();

  await (await openPanel(page, "Length")).getByRole("slider").press("Home");
  await expect.poll(() => page.locator("article[data-greyed]").count()).toBeGreaterThan(2);
  await stepCard(page, "Start").getByRole("button", { name: /^Fold/ }).click();
  await stepCard(page, "Start").getByText("9 would go").waitFor();
});

test("the outline is a tree with the usual keys", async () => {
  const { page } = await openFlowchart();
  const focused = () =>
    expect.poll(() =>
      page.evaluate(() => {
        const row = document.activeElement;
        const place = `${row.ariaLevel}: ${row.ariaPosInSet} of ${row.ariaSetSize}`;
        return [row.querySelector("b")?.textContent, place, row.ariaExpanded, row.ariaSelected];
      }),
    );
  await press(page, "Shift+F", "Shift+O");
  await focused().toEqual(["Start", "1: 1 of 1", "true", "true"]);
  await press(page, "w");
  await focused().toEqual(["Winter", "2: 3 of 3", "false", "true"]);
  await press(page, "ArrowRight", "ArrowRight", "End");
  await focused().toEqual(["4 or more", "3: 2 of 2", null, "true"]);
  await press(page, "ArrowLeft", "ArrowLeft");
  await focused().toEqual(["Winter", "2: 3 of 3", "false", "true"]);
  await press(page, "*", "Home", "ArrowDown");
  await focused().toEqual(["Monsoon", "2: 1 of 3", "true", "true"]);
  expect(await page.getByRole("treeitem").count()).toBe(10);
  expect(await page.locator("[role=tree] [tabindex='0']").count()).toBe(1);

  await page.getByRole("treeitem", { name: /^Summer/ }).click();
  await focused().toEqual(["Summer", "2: 2 of 3", "true", "true"]);
  await press(page, "Shift+O");
  await selected(page).toBe("Summer");
});

test("answers show as typed in the chart, the panel, the preview, the search and the outline", async () => {
  const names = { summer: "<15.75", winter: "<b>S</b>", monsoon: "R&D" };
  const { page, widget } = await openFlowchart((season) => names[season]);
  for (const name of Object.values(names)) {
    await press(page, "Home");
    await widget.getByRole("button", { name, exact: true }).waitFor();
    await page.getByRole("combobox", { name: "Search" }).fill(name);
    expect(await page.getByRole("option").first().locator("mark").textContent()).toBe(name);
    await press(page, "Enter");
    await stepCard(page, name).getByText(name, { exact: true }).waitFor();
    await page.getByRole("region", { name: "Selected step" }).getByRole("heading", { name, exact: true }).waitFor();
  }
  await press(page, "Shift+F", "Shift+O");
  await expect
    .poll(async () => (await page.getByRole("treeitem").locator("b").allTextContents()).toSorted())
    .toEqual(["Start", ...Object.values(names)].toSorted());
});

test("among a thousand steps, search and links jump, and the view lands on what is left after a cut", async () => {
  const { page } = await openFlowchart();
  let depth = 5;
  await serveFlowchart(page, () => depth);
  await page.reload();
  await page.getByText("1,024 steps").waitFor();
  await press(page, "Shift+U", "Control+f");
  await page.keyboard.type("d1 d2 d3 c4 b5");
  await press(page, "Enter");
  await expect.poll(() => lit(page)).toEqual(expect.arrayContaining(["C4", "B5"]));
  await selected(page).toBe("B5");
  expect(await page.locator("article[aria-current] svg title").allTextContents()).toContain("Few shoppers");
  await inSight(page).toBe(true);
  expect(await page.getByRole("article").count()).toBeLessThan(60);

  await page.getByRole("img", { name: "Map of the flowchart" }).click({ position: { x: 80, y: 20 } });
  await inSight(page).toBe(false);
  depth = 2;
  await refetch(page);
  await selected(page).toBe("D2");
  await inSight(page).toBe(true);

  await page.evaluate(() => (location.hash += `/${encodeURIComponent("step/0/1")}/why`));
  await expect.poll(() => lit(page)).toEqual(["Start", "B1", "B2"]);
  await page.getByRole("tabpanel", { name: "Why" }).waitFor();
  await page.evaluate(() => (location.hash += "/gone"));
  await page.getByText("That step is no longer in the flowchart.").waitFor();
});

test("the preview shows a desktop and another language, and never leaves for the shop", async () => {
  const shop = tentShop();
  const products = shop.products.map((product) => ({ ...product, url: `/products/${product.product_id}` }));
  const { path, fit } = await trained({ ...shop, products });
  const { id: question } = fit.questions[fit.steps[0].screen.question];
  setLanguages({ path }, ["en", "fr"]);
  reword({ path }, { spot: { part: "text", question }, language: "fr", text: "Quand campez-vous ?" });
  const { page, widget } = await openStudio(path);
  const address = page.url();
  await widget.getByRole("link").first().click();
  await page.getByLabel("Language").selectOption("French");
  await widget.getByRole("heading", { name: "Quand campez-vous ?" }).waitFor();
  expect((await widget.boundingBox()).width).toBeLessThan(400);

  await page.getByRole("button", { name: "Desktop" }).click();
  await expect.poll(async () => (await widget.boundingBox()).width).toBeGreaterThan(900);
  await widget.getByRole("button", { name: "Winter" }).click();
  await selected(page).toMatch(/^Winter/);
  expect([page.url(), page.context().pages().length]).toEqual([address, 1]);
});

test("a panel that cannot be shown leaves the rest at work", async () => {
  const { page, widget } = await openFlowchart();
  await page.route("**/assets/WhyPanel-*.js", (route) => route.abort());
  await (await openPanel(page, "Why")).getByText("This panel could not be shown").waitFor();
  await selectStep(page, "Winter");
  await openPanel(page, "Preview");
  await widget.getByRole("button", { name: "Back" }).click();
  await expect.poll(() => lit(page)).toEqual(["Start"]);
});

test("a slow search shows its progress beside the page, and can be cancelled and tried again", async () => {
  const path = projectOf(tentShop(20));
  const { page } = await openApp(path);
  await page.getByRole("tab", { name: "Shoppers" }).click();
  await page.getByRole("status").getByText("20 shoppers").waitFor();
  const lock = new Database(path).exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
  await page.getByLabel("Search shoppers").fill("nobody");
  const aside = page.getByRole("region", { name: "Work in progress" });
  await aside.waitFor();
  await Promise.all([page.waitForResponse("**/api/cancel"), aside.getByRole("button", { name: "Cancel" }).click()]);
  lock.close();

  await page.getByRole("alert").getByText("You cancelled this").waitFor();
  await aside.waitFor({ state: "hidden" });
  await page.getByLabel("Search shoppers").fill("no one");
  await page.getByText("0 shoppers", { exact: true }).waitFor();
  expect(await page.getByText("You cancelled this").count()).toBe(0);
});

test("training shows progress, and cancelling it saves nothing", async () => {
  const path = projectOf(tentShop(20));
  const { page } = await openApp(path);
  await page.getByRole("button", { name: "For one part of the catalog" }).click();
  await page.getByRole("radio", { name: "One part of it", disabled: false }).waitFor();
  // Holding the whole file keeps the worker from finishing before the click, however fast the machine is.
  const lock = new Database(path).exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
  await page.getByRole("button", { name: "Learn it" }).click();
  await page.getByRole("progressbar").waitFor({ state: "attached" });
  await Promise.all([
    page.waitForResponse("**/api/cancel"),
    page.getByRole("dialog", { name: "Learning your finder" }).getByRole("button", { name: "Cancel" }).click(),
  ]);
  lock.close();

  await page.getByRole("dialog", { name: "Learning your finder" }).waitFor({ state: "hidden" });
  expect(await page.getByRole("alert").allTextContents()).toEqual([]);
  expect(query(path, "SELECT count(*) FROM finders")).toEqual([[0]]);
});
