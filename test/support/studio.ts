import { expect } from "vitest";
import { openApp, openScreen } from "./browser.ts";

const STEP_PANELS = ["Preview", "Question", "Words", "Rules", "Why"];

/** The app on a trained project's flowchart. */
export async function openStudio(path) {
  const app = await openApp(path);
  await openScreen(app.page, "Flowchart");
  await stepCard(app.page, "Start").waitFor();
  return { ...app, widget: app.page.locator("asktree-finder") };
}

/** A card goes by the answers that lead to it. */
export const stepCard = (page, via) => page.getByRole("article", { name: via, exact: true });

/** Selects the first card of that name that is in view. */
export async function selectStep(page, via) {
  await stepCard(page, via).first().getByRole("button", { name: via, exact: true }).click();
}

export const selectedStep = (page) => page.locator("article[aria-current]").getAttribute("aria-label");

/** Opens a panel by its label, and gives its locator. */
export async function openPanel(page, name) {
  if (STEP_PANELS.includes(name)) {
    const covering = page.getByRole("group", { name: "The whole finder" }).getByRole("button", { pressed: true });
    if (await covering.isVisible()) await covering.click();
    await page.getByRole("tab", { name, exact: true }).click();
    return page.getByRole("tabpanel", { name, exact: true });
  }
  const panel = page.getByRole("region", { name, exact: true });
  if (!(await panel.isVisible()))
    await page.getByRole("group", { name: "The whole finder" }).getByRole("button", { name }).click();
  return panel;
}

/** Runs one of the selected step's actions from the menu beside it. */
export async function runStepAction(page, name) {
  await page.getByRole("region", { name: "Selected step" }).getByRole("button", { name: "Change this step" }).click();
  await page.getByRole("menuitem", { name }).click();
}

/** Whether the selected card lies wholly inside the chart. */
export const inSight = (page) =>
  expect.poll(async () => {
    const card = await page.locator("article[aria-current]").boundingBox();
    const chart = await page.locator(".react-flow").boundingBox();
    const within = (start, size) =>
      card[start] >= chart[start] && card[start] + card[size] <= chart[start] + chart[size];
    return within("x", "width") && within("y", "height");
  });
