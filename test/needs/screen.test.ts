import { expect, test } from "vitest";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { chooseTags } from "../../src/main/usecases/needs.ts";
import { train } from "../../src/main/usecases/train.ts";
import { accessibilityFaults, openApp, openScreen } from "../support/browser.ts";
import { edit, outlineAt } from "../support/flowchartEdits.ts";
import { projectOf, quietly } from "../support/project.ts";
import { skinShop } from "./skinShop.ts";

async function openQuestions(path) {
  const { page } = await openApp(path);
  const readings = [];
  page.on("request", (request) => request.url().endsWith("/needs/read") && readings.push(request));
  await openScreen(page, "Needs from reviews");
  return { page, readings };
}

test("the merchandiser renames, merges, bans and adds tags with one reading, and the finder follows", async () => {
  const tables = skinShop();
  const count = (pattern) => tables.reviews.filter(({ text }) => pattern.test(text)).length;
  const path = projectOf(tables);
  chooseTags({ path }, { tags: [{ id: "tag:rosacea", name: "Rosacea", banned: true }] });
  const { page, readings } = await openQuestions(path);
  const row = (label) => page.getByRole("row").filter({ has: page.getByLabel(`Edit ${label}`, { exact: true }) });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();

  expect(await row("Acne").textContent()).toMatch(new RegExp(`${count(/acne/)}.*I bought it for my acne`));
  expect(await page.getByRole("alert").textContent()).toContain("“Rosacea”: banned");
  expect(await accessibilityFaults(page)).toEqual([]);
  await press("Forget the change to Rosacea");
  await page.getByRole("alert").waitFor({ state: "detached" });

  await press("Ban Winter");
  await page.getByLabel("Select Swimming").check();
  await page.getByLabel("Select Hiking").check();
  await press("Merge into “Hiking”");
  await expect.poll(() => row("Hiking").textContent()).toContain(String(count(/hiking|swimming/)));
  await press("Edit Hiking");
  await page.getByLabel("What shoppers see").fill("Days <b>outdoors</b>");
  await press("Save");
  await row("Days <b>outdoors</b>").waitFor();

  await press("Add your own");
  await page.getByLabel("What shoppers see").fill("No stinging");
  await page.getByLabel("Keywords").fill("zebra");
  await page.getByText("Matches 0 reviews. It is asked only once").waitFor();
  await page.getByLabel("Keywords").fill("zebra, doesn't sting");
  await page.getByText(`Matches ${count(/sting/)} reviews.`, { exact: true }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await press("Save");
  await row("No stinging").waitFor();

  await train({ path }, quietly);
  await edit(path, outlineAt(path), "insert", { question: "reviews:needs" });
  const labels = openFinder({ path }).bundle.questions.flatMap(({ answers }) => answers.map(({ label }) => label));
  expect(labels).toEqual(expect.arrayContaining(["Days <b>outdoors</b>", "No stinging"]));
  expect(labels.join()).not.toMatch(/Winter|Swimming|Hiking/);

  await press("Edit Days <b>outdoors</b>");
  await page.getByLabel("What shoppers see").fill("no stinging");
  await page.getByText("Another need has this name").waitFor();
  await page.getByLabel("What shoppers see").fill("Days <b>outdoors</b>");
  await page.getByRole("checkbox", { name: "Swimming", exact: true }).uncheck();
  await press("Save");
  await row("Swimming").waitFor();
  await page.getByText("Banned (1)").click();
  await press("Allow Winter");
  await page.getByText("You have not banned any need.").waitFor();
  await page.getByRole("switch").click();
  expect(await page.getByRole("list", { name: "Topics" }).textContent()).toContain("Sensitive skin / No stinging");
  expect(readings).toHaveLength(1);
  expect(openFinder({ path }).stale).toBe(true);
});

test.each([
  ["", "There are no written reviews"],
  ["Sehr gute Creme, gerne wieder.", "These reviews are not in English"],
])("reviews that read %j are explained", async (text, explanation) => {
  const { products, reviews } = skinShop(30);
  const { page } = await openQuestions(
    projectOf({ products, reviews: reviews.map((review) => ({ ...review, text })) }),
  );
  await page.getByText(explanation).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});
