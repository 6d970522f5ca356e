import { expect, test } from "vitest";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { reshapeFinder } from "../../src/main/usecases/flowchart.ts";
import { listQuestions } from "../../src/main/usecases/questions.ts";
import { setLanguages } from "../../src/main/usecases/wording.ts";
import { accessibilityFaults, openApp, openScreen, shownProducts } from "../support/browser.ts";
import { importTables, projectOf, quietly, trained } from "../support/project.ts";
import { BUILD, widgetShop } from "../support/widgetShop.ts";

test("the merchandiser lands on the questions, writes one, and corrects its products beside the preview", async () => {
  const path = projectOf({ products: widgetShop() });
  const { page } = await openApp(path);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const details = page.getByRole("region", { name: "Details" });
  const widget = page.locator("asktree-finder");
  const saved = () => listQuestions({ path }).questions;
  await press("Learn my finder");

  await page.getByLabel("Show the questions for").selectOption({ label: "Widgets" });
  await press("Add a question");
  await press("Write my own");
  await page.getByLabel("Your question").fill(BUILD.text);
  await page.getByLabel("Its answers").fill(BUILD.answers.join("\n"));
  await press("Add the question");
  await widget.getByText(BUILD.text).waitFor();
  await expect.poll(() => details.locator("mark").allTextContents()).toEqual(["rustproof", "rustproof", "rustproof"]);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByText("Must", { exact: true }).click();
  await details.getByText("A must-have").waitFor();
  await press("Reject Model 0");
  await details.getByText("Do not (1)").waitFor();
  await details.getByText(/^Unknown/).click();
  await page.getByLabel("Select Model 3", { exact: true }).check();
  await page.getByLabel("Select Model 6", { exact: true }).check();
  await press("Confirm 2");
  await page.getByRole("button", { name: "4 products for Rustproof" }).waitFor();
  await widget.getByRole("button", { name: "Rustproof" }).click();
  expect((await shownProducts(page)).toSorted()).toEqual(["p12", "p24", "p3", "p6"]);

  await page.getByLabel("Another answer").fill("Flat handle");
  await details.getByRole("list", { name: "Likely" }).getByText("Model 18").waitFor();
  await details.getByRole("button", { name: "flat", exact: true }).click();
  await details.getByText("Suit it: 3 products").waitFor();
  await page.getByLabel("Another answer").press("Enter");
  await page.getByRole("button", { name: "3 products for Flat handle" }).waitFor();
  await details.getByText(/^Words:/).click();
  await page.getByRole("combobox", { name: "Words for it" }).fill("lid is round");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "6 products for Flat handle" }).waitFor();

  await page
    .getByRole("button", { name: "Move Flat handle" })
    .dragTo(page.getByRole("button", { name: "Move Rustproof" }));
  await expect.poll(() => saved()[1].answers[0].line.text).toBe("Flat handle");
  await page.getByRole("button", { name: `Move ${BUILD.text}` }).press("ArrowDown");
  await expect.poll(() => saved().at(-1).text.text).toBe(BUILD.text);
  await page.getByRole("textbox", { name: "Question", exact: true }).fill("What counts?");
  await page.keyboard.press("Enter");
  await widget.getByText("What counts?").waitFor();
  await page.getByRole("switch", { name: "Ask: What counts?" }).press("Space");
  await page.getByRole("button", { name: "Undo: Switch a question off" }).click();
  await widget.getByText("What counts?").waitFor();
});

test("the grid is corrected by keyboard, fill-down and paste, and draws only the rows in view", async () => {
  const { path } = await trained({ products: widgetShop(300) });
  await reshapeFinder({ path, edit: { kind: "ask", question: BUILD } }, quietly);
  const { page } = await openApp(path);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await openScreen(page, "Grid");
  const cells = page.getByRole("gridcell");
  const column = (place) => listQuestions({ path }).questions[1].answers[place].matches;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await press("ControlOrMeta+v");
  };

  await cells.first().click();
  await page.getByRole("region", { name: "The selected cell" }).locator("mark").getByText("rustproof").waitFor();
  await press("n", "y");
  await press("ArrowUp", "Shift+ArrowDown", "Shift+ArrowDown", "ControlOrMeta+d");
  await expect.poll(() => column(0).slice(0, 4)).toBe("NYYY");
  expect(await accessibilityFaults(page)).toEqual([]);

  await cells.nth(1).click();
  await paste("maybe\n");
  await page.getByRole("alert").getByText("neither yes nor no").waitFor();
  await paste("yes\r\n\r\nno\r\n");
  await expect.poll(() => column(1).slice(0, 3)).toMatch(/^Y[y?]N$/);
  await expect.poll(() => cells.nth(1).getAttribute("aria-label")).toBe("Yes, on your word");
  await press("ControlOrMeta+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("yes");

  await press("ControlOrMeta+ArrowDown", "y");
  await expect.poll(() => column(1).at(-1)).toBe("Y");
  expect(await page.getByRole("row").count()).toBeLessThan(40);
});

test("a condition and a translation are made in place, and an edit asks before it learns from new data", async () => {
  const { path } = await trained({ products: widgetShop() });
  await reshapeFinder({ path, edit: { kind: "ask", question: BUILD } }, quietly);
  setLanguages({ path }, ["en", "fr"]);
  importTables(path, { products: widgetShop(37) });
  const { page } = await openApp(path);
  const press = (name) => page.getByRole("button", { name }).click();

  await press("Add a condition");
  await page.getByRole("combobox", { name: "Choose products by" }).click();
  await page.getByRole("option", { name: "Price" }).click();
  await page.getByLabel("Price is under").fill("60");
  await press("Add the condition");
  await page.getByRole("button", { name: "12 products for Rustproof" }).waitFor();

  await page.getByLabel("Language").selectOption("fr");
  await page.getByRole("textbox", { name: "Answer: Rustproof" }).fill("Inoxydable");
  await page.keyboard.press("Enter");
  await page.locator("asktree-finder").getByRole("button", { name: "Inoxydable" }).waitFor();

  await page.getByText("Tick any").click();
  await page
    .getByRole("dialog", { name: "This also learns from your new data" })
    .getByRole("button", { name: "Cancel" })
    .click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  expect(openFinder({ path }).stale).toBe(true);
  await page.getByText("Tick any").click();
  await press("Edit and learn");
  await expect.poll(() => openFinder({ path }).stale).toBe(false);

  await press("Add a question");
  await press("Write my own");
  await page.getByLabel("Your question").fill("How long?");
  await page.getByLabel("Its answers").fill(`Short\n${"long ".repeat(70)}`);
  await press("Add the question");
  expect(await page.getByRole("alert").textContent()).toBe("A question or an answer can have 300 characters at most.");
});
