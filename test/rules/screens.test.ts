import { expect, test } from "vitest";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { accessibilityFaults, shownProducts } from "../support/browser.ts";
import { gearShop } from "../support/gearShop.ts";
import { trained } from "../support/project.ts";
import { openPanel, openStudio, selectedStep, selectStep } from "../support/studio.ts";
import { placeOf, ruled } from "./ruled.ts";

const ODD = "<b>R&D</b> shell";

/** The made-up gear shop, with one jacket whose name looks like markup. */
async function oddShop() {
  const { products, variants } = gearShop();
  const jacket = variants.find(({ type, inStock }) => type === "Jackets" && inStock).id;
  const named = products.map((row) => (row.Handle === jacket && row.Title ? { ...row, Title: ODD } : row));
  return { ...(await trained({ products: named })), jacket, variants };
}

async function choose(page, box, option) {
  await page.getByRole("dialog").getByRole("combobox", { name: box }).last().click();
  await page.getByRole("option", { name: option }).click();
}

async function save(page, label) {
  await page.getByRole("dialog").getByRole("button", { name: label }).click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}

test("the merchandiser pins a product after an answer, requires a size and a price, and changes and deletes rules", async () => {
  const { path, jacket, variants } = await oddShop();
  const { page, widget } = await openStudio(path);
  const dialog = page.getByRole("dialog");
  const panel = await openPanel(page, "Rules");

  await panel.getByRole("button", { name: "Add a rule for Jackets" }).click();
  expect(await dialog.getByRole("button", { name: "Save rule" }).isDisabled()).toBe(true);
  await dialog.getByText("Show first", { exact: true }).click();
  await dialog.getByRole("combobox", { name: "Products", exact: true }).fill("r&d");
  await page.getByRole("option", { name: ODD, disabled: false }).waitFor();
  await page.keyboard.press("Enter");
  await dialog.getByRole("status").getByText(`Show first: ${ODD}`).waitFor();
  await save(page, "Save rule");
  await panel.getByRole("group", { name: "Jackets" }).getByText(`Show first: ${ODD}`).waitFor();

  await openPanel(page, "Preview");
  await widget.getByRole("button", { name: "Jackets" }).click();
  await expect.poll(async () => (await shownProducts(page))[0]).toBe(jacket);
  await openPanel(page, "Rules");
  await panel.getByRole("group", { name: "From further up" }).getByText(`Show first: ${ODD}`).waitFor();

  await panel.getByRole("button", { name: "Add a rule: From this step on" }).click();
  await dialog.getByText("Only show", { exact: true }).click();
  await choose(page, "Choose products by", "Size");
  await choose(page, "Size is any of", /^M\b/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await dialog.getByRole("button", { name: "Narrow it down" }).click();
  await choose(page, "Choose products by", "Price");
  await dialog.getByLabel("Price is under").fill("200");
  const fitting = variants
    .filter(({ size, price, inStock }) => size === "Medium" && price < 200 && inStock)
    .map(({ id }) => id);
  await dialog.getByText(`Matches ${fitting.length} of`).waitFor();
  await save(page, "Save rule");
  await openPanel(page, "Preview");
  await expect.poll(async () => (await shownProducts(page)).filter((id) => !fitting.includes(id))).toEqual([]);
  expect(await shownProducts(page)).not.toEqual([]);

  await selectStep(page, "Jackets");
  await openPanel(page, "Rules");
  await panel.getByRole("button", { name: /^Change: Only show/ }).click();
  await choose(page, "When", "In the whole finder");
  await save(page, "Save rule");
  await panel.getByRole("button", { name: /^Delete: Show first/ }).click();
  await expect.poll(() => panel.getByRole("listitem").count()).toBe(1);
  expect(
    openFinder({ path })
      .bundle.products.map(({ id }) => id)
      .toSorted(),
  ).toEqual(fitting.toSorted());
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a persona passes, fails after an edit, and the checklist leads to the cause", async () => {
  const finder = await oddShop();
  const { path, jacket } = finder;
  const conditions = [{ products: [jacket] }];
  ruled(path, { place: placeOf(finder, "jackets"), action: "pin", conditions });
  const { page, widget } = await openStudio(path);
  const dialog = page.getByRole("dialog");

  await (await openPanel(page, "Checklist")).getByText("Nothing to fix").waitFor();
  await openPanel(page, "Preview");
  await widget.getByRole("button", { name: "Jackets" }).click();
  const personas = await openPanel(page, "Personas");
  await personas.getByRole("button", { name: "Save the preview's answers" }).click();
  await dialog.getByRole("textbox", { name: "Name" }).fill("Walker <15.75");
  await dialog.getByRole("checkbox", { name: ODD }).check();
  expect(await accessibilityFaults(page)).toEqual([]);
  await save(page, "Save persona");
  const card = personas.getByRole("group", { name: "Walker <15.75" });
  await card.getByText("Passes").waitFor();

  const rules = await openPanel(page, "Rules");
  await rules.getByRole("button", { name: "Add a rule: From this step on" }).click();
  await dialog.getByText("Never show", { exact: true }).click();
  await dialog.getByRole("combobox", { name: "Products", exact: true }).fill("shell");
  await page.getByRole("option", { name: ODD }).click();
  await save(page, "Save rule");
  await rules.getByText(`“Never show ${ODD}” overrules it.`).waitFor();

  await page.emulateMedia({ colorScheme: "dark" });
  const checklist = await openPanel(page, "Checklist");
  await checklist.getByRole("group", { name: "1 persona fails" }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await checklist.getByRole("link", { name: /overrules it/ }).click();
  await rules.getByRole("group", { name: "Jackets" }).waitFor();
  expect(await selectedStep(page)).toBe("Start");

  await (await openPanel(page, "Checklist")).getByRole("link", { name: /^Walker/ }).click();
  await card.getByText(`${ODD} is ruled out by these answers.`).waitFor();
  await card.getByRole("button", { name: "Show in the preview" }).click();
  await expect.poll(() => widget.getByRole("button", { name: "Start over" }).isVisible()).toBe(true);
  await openPanel(page, "Personas");
  await card.getByRole("button", { name: /^Delete/ }).click();
  await card.waitFor({ state: "hidden" });
});

test("a rule that makes no sense is refused, and nothing is saved", async () => {
  const { path } = await oddShop();
  const { page } = await openStudio(path);
  const refusal = (conditions) =>
    page.evaluate(
      async (rule) => {
        const response = await fetch(`/api/projects/${location.hash.split("/")[2]}/rules/save`, {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify({ rule }),
        });
        return `${response.status} ${await response.text()}`;
      },
      { place: "finder", action: "exclude", conditions },
    );
  expect(await refusal([])).toMatch(/^400/);
  expect(await refusal([{ field: "size", values: [] }])).toMatch(/^400.*Choose at least one/);
  expect(await refusal([{ field: "variant price", from: 9, below: 3 }])).toMatch(/^400.*must be above the first/);
  expect(openFinder({ path }).curation.rules).toEqual([]);
});
