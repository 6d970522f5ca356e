import { expect, test } from "vitest";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { curate, openFinder } from "../../src/main/usecases/finder.ts";
import { skinShop } from "../needs/skinShop.ts";
import { asktree } from "../support/commandLine.ts";
import { scratchFolder, writeTables } from "../support/files.ts";
import { gearShop } from "../support/gearShop.ts";
import { trained } from "../support/project.ts";
import { headingOf, listed, openCoats, press } from "./coatFinder.ts";

function recommended(path, rows, ...flags) {
  const columns = Object.fromEntries(rows.flatMap(Object.keys).map((column) => [column, ""]));
  const visitors = rows.map((row, shopper_id) => ({ ...columns, ...row, shopper_id }));
  const files = writeTables(scratchFolder(), { visitors });
  const lines = asktree("recommend", path, "--shoppers", files.visitors, "--top", "4", ...flags).json();
  return lines.map(({ products }) => products);
}

test("seeded visits through filters end on the products that `recommend` gives", async () => {
  const { path, fit, bundle } = await trained({ products: gearShop().products });
  const { page } = await openCoats(bundle);
  const random = seededRandom(3);
  const [rows, shown] = [[], []];
  while (rows.length < 3) {
    const row = {};
    for (let text; (text = await headingOf(page)) !== "Your best matches";) {
      const label = pick(random, await page.locator(".answer").allTextContents());
      // A budget is answered by an amount: its ceiling, or one above them all.
      const cell = label === "No limit" ? "1000000" : (/^Up to \$([\d,]+)/.exec(label)?.[1] ?? label);
      row[fit.questions.find((question) => question.text === text).column] = cell;
      await press(page, label);
    }
    rows.push(row);
    shown.push(await listed(page));
    await press(page, "Start over");
  }
  expect(new Set(shown.flat()).size).toBeGreaterThan(4);
  expect(shown).toEqual(recommended(path, rows));
});

test("own words count as one of the questions, as they do for `recommend`", async () => {
  const { products, reviews } = skinShop();
  const shoppers = reviews.map(({ shopper_id, product_id }) => ({ shopper_id, goal: product_id }));
  const { path } = await trained({ products, reviews, shoppers }, { maxQuestions: 1 });
  curate({ path }, "Offer own words", () => ({ extras: { ownWords: true } }));
  const { page } = await openCoats(openFinder({ path }).bundle);
  await press(page, "Describe what you need");
  await page.getByLabel("In your own words").fill("I have acne");
  await press(page, "Find my matches", "Sun1");
  expect(await headingOf(page)).toBe("Your best matches");
  expect([await listed(page)]).toEqual(recommended(path, [{ goal: "sun1", text: "I have acne" }], "--own-words"));
});
