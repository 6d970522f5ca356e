import { expect, test } from "vitest";
import { accessibilityFaults } from "../support/browser.ts";
import { gearShop } from "../support/gearShop.ts";
import { importTables, trained } from "../support/project.ts";
import { outlineAt, stepsAt } from "../support/flowchartEdits.ts";
import { inSight, openPanel, openStudio, selectStep, stepCard } from "../support/studio.ts";
import { tentShop } from "../support/tentShop.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const effectOn = (page) =>
  expect.poll(() => page.getByRole("status", { name: "Effect of your last edit" }).innerText());

test("the merchandiser swaps a question, merges answers and prunes, sees what each did, and undoes it after a restart", async () => {
  const { path } = await trained(tentShop());
  const original = outlineAt(path);
  const { page } = await openStudio(path);
  const panel = await openPanel(page, "Question");
  await panel.getByText("Other questions").click();
  await panel.getByRole("button", { name: /star sign.*No clear help/ }).waitFor();
  await panel.getByRole("button", { name: /What is your party/ }).click();
  await expect
    .poll(() => panel.getByRole("list", { name: "Its branches" }).innerText())
    .toMatch(/Under 4.*solo tent.*4 or more.*family tent/s);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(panel, "Ask this instead");
  // The old flowchart has such steps too, further down.
  await expect.poll(() => page.getByRole("button", { name: "Under 4", exact: true }).count()).toBe(1);
  await selectStep(page, "Under 4");

  for (const name of [/Summer/, /Winter/]) await panel.getByRole("checkbox", { name }).check();
  await press(panel, "Merge");
  await panel.getByRole("checkbox", { name: /Summery? or Winter/ }).waitFor();
  await effectOn(page).toMatch(/Merge answers:\s+[\d.]+ (more|fewer) of 100 shoppers/);

  await selectStep(page, "Start");
  await page.keyboard.press("Delete");
  await effectOn(page).toMatch(/Prune a branch:.*3 → 0 questions in all, 2.0 → 0.0 for each/s);
  await stepCard(page, "Under 4").waitFor({ state: "detached" });

  const { page: later } = await openStudio(path);
  await press(later, "Undo: Prune a branch");
  await press(later, "Undo: Merge answers");
  await later.getByRole("button", { name: "Undo: Change a question" }).waitFor();
  await later.keyboard.press("Control+z");
  await expect.poll(() => outlineAt(path)).toEqual(original);
  await press(later, "Redo: Change a question");
  await stepCard(later, "Under 4").waitFor();
});

test("the merchandiser writes an own question, and drags a budget's edge over its histogram", async () => {
  const { path } = await trained({ products: gearShop().products });
  const { page, widget } = await openStudio(path);
  const panel = await openPanel(page, "Question");
  await panel.getByText("Other questions").click();
  await panel.getByRole("button", { name: /What is your budget/ }).click();
  await press(panel, "Ask this first");
  const edge = panel.getByRole("slider", { name: "Drag edge 1" });
  const [box, min, max, value] = [
    await edge.boundingBox(),
    ...(await edge.evaluate((input) => [+input.min, +input.max, +input.value])),
  ];
  const across = (amount) => box.x + 8 + ((box.width - 16) * (amount - min)) / (max - min);
  await page.mouse.move(across(value), box.y + 30);
  await page.mouse.down();
  await page.mouse.move(across(120), box.y + 30, { steps: 4 });
  await page.mouse.up();
  await panel.getByRole("checkbox", { name: "Up to $120" }).waitFor();
  await page.keyboard.press("Control+z");
  await expect.poll(() => edge.inputValue()).toBe(String(value));
  await page.getByRole("button", { name: /^Redo: / }).waitFor();
  await page.keyboard.press("Control+y");
  await panel.getByRole("checkbox", { name: "Up to $120" }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await panel.getByText("Other questions").click();
  await press(panel, "Write my own");
  await page.getByRole("textbox", { name: "Question" }).fill("Is it for <b>R&D</b>?");
  await page.getByRole("textbox", { name: "Answers" }).fill("<15.75\n\nNo");
  await press(page, "Add the question");
  await panel.getByRole("heading", { name: "What each answer favours or requires" }).waitFor();
  await inSight(page).toBe(true);
  // Edits in quick succession wait for one another.
  await panel.getByRole("button", { name: "Move <15.75 down" }).dblclick();
  await press(page, "Undo: Reorder answers");
  expect(await panel.getByRole("alert").count()).toBe(0);
  await openPanel(page, "Preview");
  await widget.getByRole("heading", { name: "Is it for <b>R&D</b>?" }).waitFor();
  await press(widget, "<15.75");
  await widget.getByRole("button", { name: "Up to $120" }).waitFor();
  await press(page, "Undo: Insert a question");
  await press(page, "Undo: Change the ranges");
  await page.getByRole("button", { name: "Undo: Insert a question" }).waitFor();
});

test("the slider greys out what would go, prunes it, and brings it back", async () => {
  const { path, fit } = await trained(tentShop());
  const { page } = await openStudio(path);
  const panel = await openPanel(page, "Length");
  await panel.getByText("Suggested", { exact: true }).waitFor();
  await panel.getByRole("slider").press("Home");
  await expect.poll(() => page.locator("article[data-greyed]").count()).toBeGreaterThanOrEqual(3);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(panel, "Prune to this size");
  await expect.poll(() => page.getByRole("article").count()).toBe(1);
  await panel.getByText("That is its size now").waitFor();
  await panel.getByRole("slider").press("End");
  await press(panel, "Bring steps back");
  await expect.poll(() => stepsAt(path).length).toBe(fit.steps.length);
});

test("the merchandiser names, compares and approves a version, and retraining waits for approval", async () => {
  const { path } = await trained(tentShop());
  const { page } = await openStudio(path);
  const panel = await openPanel(page, "Versions");
  await panel.getByRole("textbox").fill("Spring <1>");
  await press(panel, "Save version");
  await panel.getByText("The same as the finder now").waitFor();
  await selectStep(page, "Start");
  await page.keyboard.press("Delete");
  await effectOn(page).toMatch(/Prune/);
  await press(await openPanel(page, "Versions"), "Compare");
  const dialog = page.getByRole("dialog");
  await dialog.getByText("Asks differently: 1 step · Gone: 9 steps").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(dialog, "Close");
  await panel.getByText("The finder has changed since").waitFor();
  await press(panel, "Approve");
  await panel.getByText("The same as the finder now").waitFor();
  await panel.getByText("You approved “Spring <1>”").waitFor();

  const reviews = Array.from({ length: 900 }, (_, at) => ({ shopper_id: `new${at}`, product_id: "winter-solo" }));
  importTables(path, { reviews });
  await page.reload();
  const top = () => outlineAt(path).products[0].id;
  const before = top();
  await press(page, "Learn from it");
  await dialog.getByText("so the questions stay").waitFor();
  await press(dialog, "Keep it as it is");
  await dialog.waitFor({ state: "detached" });
  expect(top()).toBe(before);
  await press(page, "Learn from it");
  await press(dialog, "Use what it learned");
  await expect.poll(top).toBe("winter-solo");
  expect(before).not.toBe("winter-solo");
});

test("undo by key works before the history has caught up with the edit", async () => {
  const { path } = await trained(tentShop());
  const original = outlineAt(path);
  const { page } = await openStudio(path);
  const pressed = Promise.withResolvers();
  await page.route(/\/history(\?|$)/, (route) => pressed.promise.then(() => route.continue()));
  await selectStep(page, "Start");
  await page.keyboard.press("Delete");
  await expect.poll(() => outlineAt(path)).not.toEqual(original);
  await page.keyboard.press("Control+z");
  pressed.resolve();
  await expect.poll(() => outlineAt(path)).toEqual(original);
});
