import { expect, test } from "vitest";
import { accessibilityFaults } from "../support/browser.ts";
import { chips, coatFinder, headingOf, HIKER, listed, openCoats, press, recordEvents } from "./coatFinder.ts";

const reasonsOf = (page, id) => page.locator(`[data-product=${id}] .why span`).allTextContents();

test("every step shows progress and products, with prices and reasons in the shopper's own answers", async () => {
  const { page } = await openCoats();
  await page.getByText("Question 1 · up to 4 more").waitFor();
  expect(await listed(page)).toEqual(["alder", "birch", "cedar", "dune"]);
  const progress = [];
  for (const name of HIKER) {
    await press(page, name);
    progress.push(await page.locator(".progress").evaluate((bar) => parseFloat(bar.style.getPropertyValue("--done"))));
  }
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress).toEqual([25, 50, 50, 75, 100]);

  expect(await headingOf(page)).toBe("Your best matches");
  expect(await listed(page)).toEqual(["fir", "alder", "birch", "dune"]);
  expect(await page.locator(".price").allTextContents()).toEqual(["$60", "$80", "$90", "$70"]);
  expect(await reasonsOf(page, "fir")).toEqual(["What size? M", "Under $100"]);
  // What was only learned earns no tick.
  expect(await page.locator("[data-product=fir] .why i").textContent()).toBe("Often chosen for Hiking, Waterproof");
  expect(await reasonsOf(page, "alder")).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a budget that is no filter is never ticked off beside a price outside it", async () => {
  const bundle = coatFinder();
  bundle.questions[0].answers[0].label = "Under $100";
  const { page } = await openCoats(bundle);
  await press(page, "Under $100");
  expect((await listed(page))[0]).toBe("elm");
  expect(await reasonsOf(page, "elm")).toEqual([]);
});

test("changing an earlier answer keeps later ones only where the same question is still asked", async () => {
  const { page } = await openCoats();
  await press(page, "City", "M", "By bike", "Light", "Next", "Under $100", "Change your answer: City");
  expect(await page.locator("[aria-current]").textContent()).toBe("City");
  await press(page, "Hiking");
  expect(await chips(page)).toEqual(["Hiking", "What size? M", "Light", "Under $100"]);
  const edited = await listed(page);
  await press(page, "Start over", "Hiking", "M", "Light", "Next", "Under $100");
  expect(await listed(page)).toEqual(edited);

  await press(page, "Change your answer: Light");
  expect(await page.getByLabel("Light").isChecked()).toBe(true);
  await press(page, "Next", "Change your answer: Hiking", "City");
  // What was said on the branch that was left is not answered again.
  expect(await headingOf(page)).toBe("How do you get about?");
  await press(page, "On foot");
  expect(await page.getByLabel("Light").isChecked()).toBe(false);
  expect(await page.getByRole("button", { name: "Not sure" }).count()).toBe(0);
  await press(page, "None of these");
  await page.getByText("Question 5 · the last one").waitFor();
  await press(page, "Not sure");
  expect(await chips(page)).toEqual(["City", "What size? M", "On foot"]);
  await press(page, "Back", "Back");
  expect(await headingOf(page)).toBe("What matters?");
});

test("a translated No keeps its question", async () => {
  const bundle = coatFinder({ languages: ["en", "de"] });
  bundle.questions[0].answers[0].label = "No";
  bundle.questions[0].translations = { de: { text: "In der Stadt?", labels: { 0: "Nein" } } };
  const { page } = await openCoats(bundle, { html: `lang="de"` });
  await press(page, "Nein");
  expect(await chips(page)).toEqual(["In der Stadt? Nein"]);
  expect(await page.locator("[data-product=fir] .why i").textContent()).toContain("In der Stadt? Nein");
});

test("boxes that the rules leave nothing for together cannot both be ticked", async () => {
  const requiring = (answer, from) => ({ action: "require", answers: [[2, answer]], from, bits: "C" });
  const { page } = await openCoats(coatFinder({ rules: [requiring(0, 10), requiring(1, 2)] }));
  await press(page, "Hiking", "M", "Waterproof");
  expect(await page.getByLabel("Light").isDisabled()).toBe(true);
  await press(page, "Next");
  expect(await listed(page)).toEqual(["fir"]);
});

test("answers can have pictures and help, and many are a list", async () => {
  const bundle = coatFinder({ pictures: ["/coat.svg", "/missing.svg"] });
  Object.assign(bundle.questions[0], { pictures: { 0: 0, 1: 1 }, help: "Most of the time." });
  const answers = Array.from({ length: 13 }, (_, at) => ({ label: `${at + 30}`, allows: [at % 2] }));
  bundle.questions[1].answers = answers;
  bundle.steps[1] = { ...bundle.steps[1], next: Array(14).fill(4) };
  bundle.steps[1].screen = { question: 1, answers: [...answers.keys()], weights: answers.map(() => 4) };
  const { page } = await openCoats(bundle);
  await page.getByText("Most of the time.").waitFor();
  await expect.poll(() => page.locator(".answer img").count()).toBe(1);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, "Hiking");
  await page.getByRole("combobox", { name: "What size?" }).selectOption("41");
  await press(page, "Next");
  expect(await chips(page)).toEqual(["Hiking", "What size? 41"]);
});

test("the page is told what happens", async () => {
  const { page } = await openCoats();
  const events = await recordEvents(page);
  await press(page, "City", "Back", ...HIKER);
  await page.getByRole("link", { name: "The alder" }).click();
  await page.waitForURL("**/products/alder");
  const answered = ["answer", "change"];
  expect(events.map(({ name }) => name)).toEqual(
    ["start", answered, "back", "change", answered, answered, answered, "answer", "results", "change", "select"].flat(),
  );
  expect(events.at(-3).products.map(({ id }) => id)).toEqual(["fir", "alder", "birch", "dune"]);
  expect(events.at(-1)).toMatchObject({
    replies: [[0], [1], [0], [0]],
    products: [{ id: "alder", name: "The alder", price: 80, place: 1 }],
  });
  expect(events.at(-1).answers[2]).toEqual({ question: "What matters?", labels: ["Waterproof"] });
});

test("a pop-up takes the focus, keeps the answers, and gives the focus back", async () => {
  const body = `<a href="/before">Before</a><asktree-finder popup="Find a coat" src="/finder.js"></asktree-finder>`;
  const { page } = await openCoats(coatFinder(), { body });
  const events = await recordEvents(page);
  const opener = page.getByRole("button", { name: "Find a coat" });
  await opener.focus();
  expect([events, await listed(page)]).toEqual([[], []]);
  await page.keyboard.press("Enter");
  expect(await page.locator("h2:focus").textContent()).toBe("Where will you wear it?");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await page.locator("h2:focus").textContent()).toBe("What size?");
  expect(await accessibilityFaults(page)).toEqual([]);
  for (let tabs = 0; tabs < 16; tabs++) {
    await page.keyboard.press("Tab");
    expect(await page.locator("[href='/before']:focus").count()).toBe(0);
  }
  await page.getByRole("button", { name: "Close" }).press("Escape");
  expect(await opener.evaluate((button) => button.matches(":focus"))).toBe(true);
  await press(page, "Find a coat");
  expect(await chips(page)).toEqual(["Hiking"]);
  await press(page, "Close");
  expect(await page.getByRole("dialog").count()).toBe(0);
  expect(events.filter(({ name }) => name === "start")).toHaveLength(1);
});

test("it speaks the page's language, right to left too, and writes prices as that does", async () => {
  const bundle = coatFinder({
    languages: ["en", "de", "ar"],
    look: { texts: { ar: { question: "السؤال {number}" } } },
  });
  bundle.questions[0].translations = { ar: { text: "أين سترتديه؟" }, de: { text: "Wo?", labels: { 0: "Wandern" } } };
  const { page } = await openCoats(bundle, { html: `lang="ar-EG"`, viewport: { width: 320, height: 640 } });
  await page.getByText("السؤال 1").waitFor();
  expect(await headingOf(page)).toBe("أين سترتديه؟");
  const [first, second] = [page.locator(".answer").nth(0), page.locator(".answer").nth(1)];
  expect((await first.boundingBox()).x).toBeGreaterThan((await second.boundingBox()).x);
  expect(await page.locator(".price").first().textContent()).toContain("٨٠");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await press(page, "City");
  // This one is not translated, and keeps its question mark at its end.
  expect(await page.getByText("What size?").evaluate((text) => getComputedStyle(text).direction)).toBe("ltr");
  await press(page, "Back");

  const speak = (lang) => page.locator("asktree-finder").evaluate((finder, tag) => (finder.lang = tag), lang);
  await speak("de_AT");
  await press(page, "Wandern");
  await speak("de");
  expect(await page.locator(".price").first().textContent()).toBe("1.299,50\u00a0$");
  await speak("no such language!");
  expect(await chips(page)).toEqual(["Hiking"]);
});
