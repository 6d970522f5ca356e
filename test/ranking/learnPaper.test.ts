import { expect, test } from "vitest";
import { PAYOFFS } from "../../src/core/finder/settings.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { withoutSynonyms } from "../../src/core/ranking/paper/prune.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { asktree } from "../support/commandLine.ts";
import { projectOf, trained, visit } from "../support/project.ts";
import { SEASONS, tentShop } from "../support/tentShop.ts";

const paper = (tables, settings) => trained(tables, { method: "paper", ...settings });
const camper = (season, party) => ({ season, climate: `${season}y`, party, star_sign: "leo" });
const learned = ({ fit }) => fit.questions.filter(({ whether }) => whether);

/** Pairs know the order of tents and not the gaps, so here a wrong tent is at least half right, as attributes imply. */
function gradedShop() {
  const shop = tentShop(3000);
  const isNear = ({ product_id }, row) => {
    const { season, party } = shop.shoppers[row];
    return product_id.startsWith(season) || product_id.endsWith(party > 2 ? "family" : "solo");
  };
  return { ...shop, reviews: shop.reviews.filter(isNear) };
}

function expectRightTents(finder) {
  for (const season of SEASONS) {
    expect(visit(finder, camper(season, 1)).products[0]).toBe(`${season}-solo`);
    expect(visit(finder, camper(season, 5)).products[0]).toBe(`${season}-family`);
  }
}

test.each(PAYOFFS)("with the %s payoff, yes/no questions lead to the right tent", async (payoff) => {
  const finder = await paper(gradedShop(), { payoff, maxQuestions: 8 });
  expectRightTents(finder);
  for (const { answers } of learned(finder)) expect(answers.map(({ label }) => label)).toEqual(["Yes", "No"]);
});

test("questions read as sentences, and a number is cut at an edge", async () => {
  const texts = learned(await paper(tentShop())).map(({ text }) => text);
  expect(texts).toContain("Is your party under 4?");
  expect(texts).toContainEqual(expect.stringMatching(/^Is your (season|climate) “\w+”\?$/));
});

test.each([
  ["trips", (season) => `${season}|weekends`, /^Trips: does “\w+” apply to you\?$/],
  ["When do you camp?", (season) => season, /^When do you camp\? Would you say “\w+”\?$/],
])("the column %s is worded as a yes/no question", async (column, cellOf, wording) => {
  const shop = tentShop();
  const shoppers = shop.shoppers.map(({ shopper_id, season }) => ({ shopper_id, [column]: cellOf(season) }));
  expect(learned(await paper({ ...shop, shoppers }))[0].text).toMatch(wording);
});

test("ratings outrank counts: the tent that few rated highly beats the one that many rated low", async () => {
  const { products } = tentShop();
  const reviews = range(60).map((id) => ({
    shopper_id: id,
    product_id: id < 55 ? "summer-solo" : "winter-family",
    rating: id < 55 ? 2 + (id % 4) : 5,
  }));
  expect(visit(await paper({ products, reviews }), {}).products[0]).toBe("winter-family");
  const bought = reviews.map(({ shopper_id, product_id }) => ({ shopper_id, product_id }));
  expect(visit(await paper({ products, reviews: bought }), {}).products[0]).toBe("summer-solo");
});

test("a new product is ranked by its attributes, and products without attributes by their likes", async () => {
  const shop = gradedShop();
  const newcomers = SEASONS.map((made_for) => ({
    product_id: `new-${made_for}`,
    name: "New",
    made_for,
    sleeps: "solo",
  }));
  const finder = await paper({ ...shop, products: [...shop.products, ...newcomers] });
  for (const season of SEASONS)
    expect(visit(finder, camper(season, 1)).products.find((id) => id.startsWith("new"))).toBe(`new-${season}`);

  expectRightTents(
    await paper(
      { ...shop, products: shop.products.map(({ product_id, name }) => ({ product_id, name })) },
      { maxQuestions: 8 },
    ),
  );
});

test("it stops at the height and the size allowed, pruning cuts more, and 'Not sure' keeps the step's ranking", async () => {
  const shop = tentShop();
  const whole = await paper(shop, { prune: false });
  expect((await paper(shop)).fit.steps.length).toBeLessThan(whole.fit.steps.length);
  expect(
    visit(await paper(shop, { prune: false, maxQuestions: 1 }), camper("winter", 1)).asked.filter(
      (column) => !column.startsWith("filter"),
    ),
  ).toHaveLength(1);
  const root = await paper(shop, { leastShoppers: 500 });
  expect(learned(root)).toEqual([]);
  expect(visit(whole, {}).products).toEqual(visit(root, {}).products);
});

test("a tag under its near-synonym is trimmed, and an unrelated one stays", () => {
  const tag = (ticks) => ({
    question: { whether: { question: { kind: "tick-any" } } },
    sides: [0, 1],
    codes: range(200).map((shopper) => (ticks(shopper) ? 0 : 1)),
  });
  const [travel, vacation, food] = [tag((id) => id < 100), tag((id) => id >= 5 && id < 105), tag((id) => id % 2)];
  const leaf = (name) => ({ scores: name, children: [] });
  const under = (split) => ({ split, children: [leaf("yes"), leaf("no")] });
  const trimmed = (split) =>
    withoutSynonyms({ split: travel, children: [under(split), under(split)] }, range(200)).children;
  expect(trimmed(vacation)).toEqual([leaf("yes"), leaf("no")]);
  expect(trimmed(food)).toEqual([under(food), under(food)]);
});

test("the order of the rows changes nothing", async () => {
  const shop = tentShop(400);
  shop.reviews = shop.reviews.map((review, row) => ({
    ...review,
    rating: review.product_id.startsWith(shop.shoppers[row].season) ? 4.1 + (row % 7) / 10 : 1.3,
  }));
  const reversed = Object.fromEntries(Object.entries(shop).map(([name, rows]) => [name, rows.toReversed()]));
  const { fit } = await paper(shop);
  expect(fit.steps.length).toBeGreaterThan(1);
  expect((await paper(reversed)).fit).toEqual(fit);
});

test("the command line keeps the paper's settings, and refuses one out of range", () => {
  const path = projectOf(tentShop(100));
  expect(
    asktree("train", path, "--method", "paper", "--payoff", "harmonic", "--cost", "0.5", "--no-prune").status,
  ).toBe(0);
  expect(asktree("train", path, "--pair-percent", "50").status).toBe(0);
  expect(asktree("train", path, "--cost", "0")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Give a number from"),
  });
  expect(openFinder({ path }).finder.settings).toMatchObject({
    method: "paper",
    payoff: "harmonic",
    cost: 0.5,
    prune: false,
    pairPercent: 50,
  });
});
