import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { reword, setLanguages } from "../../src/main/usecases/wording.ts";
import { accessibilityFaults, openScreen } from "../support/browser.ts";
import { bytesOf } from "../support/files.ts";
import { openPanel, openStudio, selectStep, stepCard } from "../support/studio.ts";
import { lineSaying, picturedTents, readAfter, SEASON, soon, type, undoSteps } from "../support/wording.ts";

test("the merchandiser words a question in place, for everywhere or one step, and gives answers pictures", async () => {
  const { path } = await picturedTents();
  const { page, widget } = await openStudio(path);
  const panel = await openPanel(page, "Words");
  const before = undoSteps(path);
  await panel.getByRole("button", { name: /^Keep it/ }).click();
  await soon(() => lineSaying(path, "What is your season?").unworded).toBe(false);
  await type(panel.getByLabel("Answer: Summer"), "Never mind", "Escape");
  await type(panel.getByLabel("Help text"), "<b>R&D</b> <15.75");
  await type(panel.getByLabel("Answer: Winter"), "Snow & ice", "Tab");
  await stepCard(page, "Snow & ice").waitFor();
  expect(undoSteps(path)).toBe(before + 3);

  const dialog = page.getByRole("dialog");
  await panel.getByRole("button", { name: "Add a picture for Summer" }).click();
  await dialog.getByLabel("Find a product").fill("summer solo");
  await dialog.getByRole("button", { name: "summer solo tent" }).click();
  await dialog.waitFor({ state: "detached" });
  await panel.getByRole("button", { name: "Add a picture for Monsoon" }).click();
  await dialog.getByRole("tab", { name: "A web address" }).click();
  await type(dialog.getByLabel("The picture's address"), "javascript:alert(1)");
  await dialog.getByText("is not a web address").waitFor();
  await dialog.getByRole("tab", { name: "A file" }).click();
  const choose = (name, buffer) =>
    dialog.locator("input[type=file]").setInputFiles({ name, mimeType: "image/png", buffer });
  await choose("notes.png", Buffer.from("Not a picture"));
  await dialog.getByText("notes.png is not a picture").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await choose("large.png", await page.screenshot());
  await dialog.waitFor({ state: "detached" });
  expect(readAfter(path, []).pictures).toEqual([
    expect.stringMatching(/^data:image\/webp/),
    "/tents/summer-solo.png",
    null,
  ]);

  await openPanel(page, "Preview");
  await widget.getByText("<b>R&D</b> <15.75").waitFor();
  await soon(() => widget.locator("img[src^='data:']").evaluate((image) => image.naturalWidth)).toBe(240);

  await selectStep(page, "Snow & ice");
  await openPanel(page, "Words");
  await panel.getByText("At this step only").click();
  await type(panel.getByLabel("Question", { exact: true }), "Who braves the snow?");
  await panel.getByText("Elsewhere “What is your party?”").waitFor();
  expect([readAfter(path, [[2]]).text, readAfter(path, [[0]]).text]).toEqual([
    "Who braves the snow?",
    "What is your party?",
  ]);
});

test("the merchandiser translates side by side, and by a file", async () => {
  const { path } = await picturedTents();
  const { page } = await openStudio(path);
  await openScreen(page, "Wording and languages");
  await page.getByRole("button", { name: "Languages" }).click();
  const adding = page.getByRole("combobox", { name: "Add a language" });
  await adding.fill("Arab");
  await page.getByRole("option", { name: "Arabic" }).click();
  await page.getByRole("button", { name: "Remove Arabic" }).waitFor();
  expect(await adding.inputValue()).toBe("");
  await page.getByRole("button", { name: "Done" }).click();

  await page.getByText(/^To translate/).click();
  await type(page.getByLabel("Arabic: Summer"), "الصيف");
  await page.keyboard.insertText("الشتاء");
  await page.keyboard.press("Enter");
  await soon(() => readAfter(path, [], "ar").labels).toEqual(["Monsoon", "الصيف", "الشتاء"]);
  await type(page.getByLabel("English: Winter"), "Snow");
  await page.getByText("Out of date: it translates “Winter”").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole("button", { name: /^Still right/ }).click();
  await page.getByText("Out of date (0)").waitFor();

  await page.getByRole("button", { name: "For a translator" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: "Arabic" }).click(),
  ]);
  const { data: rows } = Papa.parse(readFileSync(await download.path(), "utf8"), {
    header: true,
    skipEmptyLines: true,
  });
  const blanksIn = (row) => row["English [en]"].match(/\{\w+\}/g)?.join(" ") ?? "";
  const filled = rows.map((row) => ({ ...row, "Arabic [ar]": row["Arabic [ar]"] || `كلمة ${blanksIn(row)}` }));
  await page.locator("input[type=file]").setInputFiles({
    name: "back.csv",
    mimeType: "text/csv",
    buffer: bytesOf([...filled, { ...filled[0], Reference: "x" }]),
  });
  await page.getByText(`${rows.length - 2} texts in Arabic.`).waitFor();
  await page.getByText("1 row matched nothing").waitFor();
  await page.getByText("To translate (0)").waitFor();
});

test("the table draws only what is in view, and loses nothing that was typed", async () => {
  const { path } = await picturedTents();
  setLanguages({ path }, ["en", "fr"]);
  reword({ path }, { spot: { ...SEASON, question: "shopper:gone" }, text: "Long gone?" });
  const { page } = await openStudio(path);
  await page.emulateMedia({ colorScheme: "dark" });
  await openScreen(page, "Wording and languages");
  await page.getByText("No longer in use: 1").click();
  await page.getByText("“Long gone?”").waitFor();
  expect(await page.getByRole("row").count()).toBeLessThan(30);

  const field = page.getByLabel("English: Winter");
  await type(field, "x".repeat(301));
  await page.getByText("over the limit of 300 characters").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await field.fill("Snow");
  await field.hover();
  await page.mouse.wheel(0, 9000);
  await page.getByLabel("French: Send").waitFor();
  expect(await field.inputValue()).toBe("Snow");
  // Leaves the screen with no click, and so with no blur.
  await page.evaluate(() => history.go(-2));
  await stepCard(page, "Snow").waitFor();
});
