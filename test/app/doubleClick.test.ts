import { expect, test } from "vitest";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { bikeShop } from "../cases/shop.ts";
import { skinShop } from "../needs/skinShop.ts";
import { openApp, openScreen } from "../support/browser.ts";
import { projectOf, trained } from "../support/project.ts";
import { openPanel, openStudio, runStepAction } from "../support/studio.ts";
import { tentShop } from "../support/tentShop.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });

function postsTo(page, route) {
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && request.url().endsWith(route) && posts.push(request));
  return posts;
}

/** Both clicks land before the page has drawn anything, so no disabled button can stop the second. */
const clickTwiceAtOnce = (target) => target.evaluate((element) => [element.click(), element.click()]);

test.each([
  ["a double click", (target) => target.dblclick()],
  ["two clicks at once", clickTwiceAtOnce],
])("%s adds one question, one persona and one version", async (_, press) => {
  const { path } = await trained(tentShop());
  const { page } = await openStudio(path);
  const dialog = page.getByRole("dialog");
  const posts = ["/shape", "/personas/save", "/versions"].map((route) => postsTo(page, route));

  const question = await openPanel(page, "Question");
  await question.getByText("Other questions").click();
  await button(question, "Write my own").click();
  await dialog.getByRole("textbox", { name: "Question" }).fill("Is it a gift?");
  await press(button(dialog, "Add the question"));
  await question.getByRole("heading", { name: "What each answer favours or requires" }).waitFor();

  const personas = await openPanel(page, "Personas");
  await button(personas, "Save the preview's answers").click();
  await dialog.getByRole("textbox", { name: "Name" }).fill("Walker");
  await dialog.getByRole("checkbox").first().check();
  await press(button(dialog, "Save persona"));
  await dialog.waitFor({ state: "detached" });

  const versions = await openPanel(page, "Versions");
  await versions.getByRole("textbox").fill("Spring");
  await press(button(versions, "Save version"));
  await versions.getByText("The same as the finder now").waitFor();

  expect(posts.map(({ length }) => length)).toEqual([1, 1, 1]);
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(openFinder({ path }).curation.personas).toHaveLength(1);
});

test("a double click bans one need, even if another has moved under the pointer", async () => {
  const { page } = await openApp(projectOf(skinShop()));
  const posts = postsTo(page, "/needs/choices");
  await openScreen(page, "Needs from reviews");
  const first = page.getByRole("button", { name: /^Ban ./ }).first();

  await first.click();
  await page.getByText("Banned (1)").waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await clickTwiceAtOnce(first);
  await page.getByText("Banned (2)").waitFor();
  expect(posts).toHaveLength(2);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a double click keeps one case", async () => {
  const { path } = await trained(bikeShop());
  const before = summarise(path).counts.cases;
  const { page } = await openApp(path);
  const posts = postsTo(page, "/cases/retain");
  await openScreen(page, "Cases");
  for (const press of [(target) => target.dblclick(), clickTwiceAtOnce]) {
    await button(page, "Revise and keep…").first().click();
    await press(button(page, "Keep as a case"));
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
  expect(posts).toHaveLength(2);
  expect(summarise(path).counts.cases).toBe(before + 2);
});

test("a double click on Undo undoes twice", async () => {
  const { path } = await trained(tentShop());
  const { page } = await openStudio(path);
  await runStepAction(page, "Lock");
  await button(page, /^Undo: Lock/).waitFor();
  await runStepAction(page, "Unlock");
  await button(page, /^Undo: Unlock/).dblclick();
  await button(page, /^Redo: Lock/).waitFor();
  expect(await button(page, "Undo").isDisabled()).toBe(true);
});
