import { expect, test } from "vitest";
import { accessibilityFaults, openApp } from "../support/browser.ts";
import { trained } from "../support/project.ts";
import { openStudio } from "../support/studio.ts";
import { tentShop } from "../support/tentShop.ts";

const scheme = (page) => expect.poll(() => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme));

test("the app follows the system's colours until one is chosen, and the server keeps the choice", async () => {
  const { page } = await openApp();
  await page.emulateMedia({ colorScheme: "dark" });
  await scheme(page).toBe("dark");
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole("button", { name: "Light or dark" }).click();
  await Promise.all([page.waitForResponse("**/scheme"), page.getByRole("menuitem", { name: "Light" }).click()]);
  await page.reload();
  await page.getByRole("button", { name: "New project" }).waitFor();
  await scheme(page).toBe("light");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test.each(["light", "dark"])(
  "the studio has no accessibility faults in %s, and fits 1024 pixels",
  async (colorScheme) => {
    const { page, widget } = await openStudio((await trained(tentShop())).path);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 1024, height: 700 });
    await widget.getByRole("button", { name: "Winter" }).click();
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.locator("header, main").evaluateAll((parts) => parts.map((part) => part.scrollWidth))).toEqual([
      1024, 1024,
    ]);

    expect(await page.locator(".react-flow").evaluate((chart) => getComputedStyle(chart).colorScheme)).toBe(
      colorScheme,
    );

    await page.getByRole("article").getByRole("button", { name: "Change this step" }).click();
    await page.getByRole("menuitem", { name: "Prune" }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press("Escape");

    await page.getByText("Outline", { exact: true }).click();
    await page.getByRole("combobox", { name: "Search" }).fill("tent");
    await page.getByRole("option").first().waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  },
);
