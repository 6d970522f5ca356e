import { expect, test } from "vitest";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { accessibilityFaults, openApp, openScreen } from "../support/browser.ts";
import { trained } from "../support/project.ts";
import { edit, outlineAt } from "../support/flowchartEdits.ts";
import { tentShop } from "../support/tentShop.ts";

test("the merchandiser tests the finder, comes back to the verdict, and loses it on changing the method", async () => {
  const shop = tentShop();
  const spares = Array.from({ length: 40 }, (_, id) => ({
    ...shop.products[0],
    product_id: `z${id}`,
    name: `<b>Spare</b> ${id}`,
  }));
  const { path } = await trained({ ...shop, products: [...shop.products, ...spares] });
  const { page } = await openApp(path);
  const tab = (name) => openScreen(page, name);
  const testButton = page.getByRole("button", { name: "Test my finder" });
  const verdict = page.getByRole("heading", { name: "Better than showing your best-sellers", exact: true });

  await tab("Quality");
  await testButton.click();
  await verdict.waitFor();
  await page.getByRole("region", { name: "Other ways to recommend" }).getByText("Best-sellers").waitFor();
  await page
    .getByRole("region", { name: /^How much/ })
    .getByText("<b>Spare</b>")
    .first()
    .waitFor();
  await page.getByRole("button", { name: /^Details/ }).click();
  await page.getByRole("cell", { name: "0 questions" }).waitFor();
  await expect.poll(() => accessibilityFaults(page), { timeout: 10_000 }).toEqual([]);

  await page.reload();
  await verdict.waitFor();

  const unedited = page.getByRole("region", { name: "Other ways to recommend" }).getByText(/Without your/);
  expect(await unedited.count()).toBe(0);
  await edit(path, outlineAt(path), "prune");
  await page.reload();
  await testButton.click();
  await unedited.waitFor();
  await edit(path, outlineAt(path), "restore");

  await tab("Flowchart");
  await page.getByRole("button", { name: "Learn again…" }).click();
  await page.getByRole("button", { name: "Advanced" }).click();
  await page.getByLabel("Method").selectOption("Research method");
  await page.getByLabel("Payoff").selectOption("Geometric mean");
  await page.getByLabel("RankSVM cost").clear();
  await page.getByLabel("RankSVM cost").pressSequentially("0.05");
  await expect.poll(() => accessibilityFaults(page), { timeout: 10_000 }).toEqual([]);
  await page.getByRole("button", { name: "Learn again", exact: true }).click();
  await page.getByRole("button", { name: "Use what it learned" }).click();
  await page.getByRole("article", { name: "Yes" }).first().waitFor();
  expect(openFinder({ path }).finder.settings).toMatchObject({ method: "paper", payoff: "geometric", cost: 0.05 });

  await tab("Quality");
  await testButton.waitFor();
});
