import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { curate } from "../../src/main/usecases/finder.ts";
import { nameVersion } from "../../src/main/usecases/history.ts";
import { accessibilityFaults, openApp, openScreen } from "../support/browser.ts";
import { asktree } from "../support/commandLine.ts";
import { dataIn } from "../support/exports.ts";
import { scratchFolder } from "../support/files.ts";
import { gearShop } from "../support/gearShop.ts";
import { trained } from "../support/project.ts";

test("the merchandiser says where it is going, exports a named version, and finds the choices again", async () => {
  const { path } = await trained({ products: gearShop().products }, { finder: "Gear" });
  nameVersion({ path }, "Spring");
  curate({ path }, "Change the look", () => ({ look: { radius: 3 } }));
  const { page } = await openApp(path);
  await openScreen(page, "Publish");
  await page.getByRole("region", { name: "What is in it" }).getByText("Relative popularity").waitFor();
  const cart = page.getByRole("switch", { name: /Save the answers with the order/ });
  await page.getByRole("radio", { name: /^Shopify/, checked: true }).waitFor();
  await cart.waitFor({ state: "attached" });
  await page.getByRole("radio", { name: /^Shopify/ }).press("ArrowDown");
  await page.getByText("[asktree_gear]", { exact: true }).waitFor();
  await page.getByText("They come back in your WooCommerce orders export").waitFor({ state: "attached" });

  await page.getByRole("radio", { name: /^Wix/ }).click();
  const shop = page.getByLabel("Your shop's address");
  await shop.fill("my shop");
  expect(await cart.count()).toBe(0);
  await page.getByLabel("Where the files will be").fill("cdn.example/gear");
  await page.getByText('"my shop" is not a web address').waitFor();
  await page.getByRole("combobox", { name: "Version", exact: true }).click();
  await page.getByRole("option", { name: "Spring" }).click();
  await shop.fill("shop.example");
  await page.getByRole("button", { name: "Export finder" }).click();
  await page.getByText("Exported", { exact: true }).waitFor();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await accessibilityFaults(page)).toEqual([]);

  const data = readFileSync(join(dirname(path), "shop export/gear (iframe)/finder.js"));
  expect(dataIn(data).extras.shopAddress).toBe("https://shop.example/");
  expect(dataIn(data).look?.radius).toBeUndefined();
  const out = scratchFolder();
  asktree("export", path, "--out", out, "--version-name", "Spring", "--shop-address", "shop.example");
  expect(readFileSync(join(out, "finder.js"))).toEqual(data);

  await openScreen(page, "Results");
  await page.getByText("cannot see your shop's checkout").waitFor();
  await openScreen(page, "Publish");
  await page.reload();
  await page.getByText('<iframe src="https://cdn.example/gear/index.html"').waitFor();
  const foreign = scratchFolder();
  writeFileSync(join(foreign, "index.html"), "the shop's home page");
  await page.getByLabel("Folder").fill(foreign);
  await page.getByLabel("Folder").press("Enter");
  await page.getByText("was not written by Asktree").waitFor();
  expect(readdirSync(foreign)).toEqual(["index.html"]);
});
