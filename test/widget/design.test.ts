import { expect, test } from "vitest";
import { contrastChecks } from "../../src/core/publish/look/contrast.ts";
import { THEMES } from "../../src/core/publish/look/themes.ts";
import { withPictureCards } from "../../src/core/publish/look/pictureCards.ts";
import { offerSet } from "../../src/core/publish/rules/withRules.ts";
import { view } from "../../src/headless/index.ts";
import { accessibilityFaults } from "../support/browser.ts";
import { coatFinder, headingOf, openCoats, press } from "./coatFinder.ts";

test.each(Object.entries(THEMES))("the theme %s is easy to read", (_, theme) => {
  expect(contrastChecks(theme).filter(({ passes }) => !passes)).toEqual([]);
});

test("the opening screen comes once, and gives the favourites their pictures back", async () => {
  const { page } = await openCoats(coatFinder({ look: { ...THEMES.Night, openingScreen: true } }));
  await page.getByText("Up to 5 questions").waitFor();
  expect(await page.locator("img").count()).toBe(3);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, "Get started");
  expect(await page.locator("h2:focus").textContent()).toBe("Where will you wear it?");
  expect(await page.locator("li img").count()).toBe(4);
  await press(page, "Hiking", "Start over");
  expect(await headingOf(page)).toBe("Where will you wear it?");
});

test("on a phone, Next stays in sight while a long list of pictures is ticked", async () => {
  const bundle = coatFinder({ pictures: ["/coat.svg"] });
  bundle.questions[2].pictures = { 0: 0, 1: 0 };
  const { page } = await openCoats(bundle, { viewport: { width: 360, height: 300 } });
  await press(page, "Hiking", "M", "Waterproof");
  await page.evaluate(() => scrollTo(0, 0));
  const { y, height } = await page.getByRole("button", { name: "Next" }).boundingBox();
  expect(y + height).toBeLessThan(300);
});

test("picture cards show a different product that suits each answer, on screens where every answer has one", () => {
  const bundle = coatFinder({ look: { pictureCards: true } });
  for (const product of bundle.products) product.image = `/${product.id}.jpg`;
  const [wear, , matters] = bundle.questions.map(({ answers }) => answers);
  [wear[0].matches, wear[1].matches, matters[0].matches] = [offerSet([3]), offerSet([2, 3]), offerSet([5])];
  const fit = { questions: [{}, { filter: { role: "size" } }, {}, { filter: { role: "price" } }, {}] };
  const picturesAfter = (finder, replies) =>
    view(withPictureCards(finder, { fit }), replies).question.answers.flatMap(({ picture }) => picture ?? []);

  expect(picturesAfter(bundle, [])).toEqual(["/dune.jpg", "/cedar.jpg"]);
  expect([picturesAfter(bundle, [[0]]), picturesAfter(bundle, [[0], [1]])]).toEqual([[], []]);
  expect(picturesAfter({ ...bundle, look: {} }, [])).toEqual([]);
  bundle.questions[0].pictures = { 0: 0 };
  expect(picturesAfter({ ...bundle, pictures: ["/own.jpg"] }, [])).toEqual(["/own.jpg"]);
});
