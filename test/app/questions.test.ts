import { expect, test } from "vitest";
import { listQuestions } from "../../src/main/usecases/questions.ts";
import { accessibilityFaults, openApp, shownProducts } from "../support/browser.ts";
import { projectOf } from "../support/project.ts";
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
