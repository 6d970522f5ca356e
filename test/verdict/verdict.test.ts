import { expect, test } from "vitest";
import { answersOf, withoutShoppers } from "../../src/core/analysis/verdict/holdOut.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { readProject } from "../../src/main/store/project.ts";
import { readShop } from "../../src/main/store/shop.ts";
import { evaluate } from "../../src/main/usecases/evaluate.ts";
import { asktree } from "../support/commandLine.ts";
import { projectOf, quietly, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";

const evaluated = async (tables, settings) => evaluate({ path: (await trained(tables, settings)).path }, quietly);

/** The tent shop, knowing only these things about its shoppers. */
function knowing(shop, cells) {
  return {
    ...shop,
    shoppers: shop.shoppers.map((shopper, row) => ({
      shopper_id: shopper.shopper_id,
      ...cells(shopper, shop.reviews[row]),
    })),
  };
}
const idle = ({ star_sign }) => ({ star_sign });

test.each(["evidence", "paper"])("questions that matter beat best-sellers, with the %s method", async (method) => {
  const { verdict, measures, top } = await evaluated(tentShop(), { method });
  expect(verdict).toMatchObject({ outcome: "better", advice: [] });
  expect(verdict.sentence).toMatch(
    /^The right product is in the top 3 for 9\d of 100 shoppers; best-sellers manage [45]\d\.$/,
  );
  expect(verdict.notes[0]).toMatch(/it serves \d\d to \d\d more shoppers in 100 than best-sellers do\.$/);
  expect([top, measures.tested]).toEqual([3, 900]);

  const mrr = Object.fromEntries(measures.methods.map((score) => [score.method, score.mrr]));
  const curve = measures.byQuestions.map((score) => score.mrr);
  expect(curve.at(-1)).toBe(mrr[method]);
  expect(curve[0]).toBeLessThan(0.5);
  expect(curve[1]).toBeGreaterThan(curve[0]);
  expect(curve[1]).toBeLessThan(curve[2]);
  for (const blind of ["best-sellers", "rank-svm"]) expect(mrr[blind]).toBeLessThan(0.5);
  for (const asking of ["knn", "tree-knn-shoppers", "tree-knn-products"]) expect(mrr[asking]).toBeGreaterThan(0.7);
});

test("idle questions are never called better, even in a tree that learns them by heart", async () => {
  for (const seed of [1, 2, 3]) {
    const noise = knowing(tentShop(400, seed), ({ shopper_id }) =>
      Object.fromEntries([3, 4, 5, 7, 11].map((size) => [`lot_${size}`, `n${shopper_id.slice(1) % size}`])),
    );
    const { verdict } = await evaluated(noise, { method: "paper", prune: false, leastShoppers: 5, maxQuestions: 10 });
    expect(verdict.outcome).toMatch(/no-help|unclear/);
  }
  const { verdict } = await evaluated(knowing(tentShop(), idle));
  expect(verdict).toMatchObject({ outcome: "no-help", headline: "A tie with your best-sellers" });
  expect(verdict.advice.join()).toContain("survey");
});

test("answers read off the purchase never count", async () => {
  const copied = knowing(tentShop(), (shopper, { product_id }) => ({
    ...idle(shopper),
    wanted: product_id.split("-")[0].toUpperCase(),
    "filter:sleeps": product_id.split("-")[1],
  }));
  const { verdict, readOff } = await evaluated(copied);
  expect(readOff).toEqual(["filter:sleeps", "wanted"]);
  expect(verdict.outcome).toBe("no-help");
  expect(verdict.notes.join()).toContain("“wanted” was left out");
});

test.each(["evidence", "paper"])("review text alone can be tested, with the %s method", async (method) => {
  const { products, shoppers, reviews } = tentShop();
  const needs = { summer: "the beach", winter: "sleeping in the snow", monsoon: "heavy rain" };
  const texts = reviews.map((review, row) => ({ ...review, text: `We use it for ${needs[shoppers[row].season]}.` }));
  const { verdict } = await evaluated({ products, reviews: texts }, { method });
  expect(verdict.outcome).toBe("better");
  expect(verdict.notes.join()).toContain("wrote after buying");
});

test("a test shopper leaves no trace in what is learned, and the review does not name its tent", () => {
  const tents = tentShop(4);
  const reviews = tents.reviews.map((review) => ({
    ...review,
    product_id: "winter-solo",
    text: `Warm Winter tent, says ${review.shopper_id}`,
  }));
  const shop = readProject(projectOf({ ...tents, reviews }), (project) => readShop(project));
  shop.choices.scale = [1, 5];
  const heldOut = shop.shopperIds.indexOf("s2");
  const rest = withoutShoppers(shop, [heldOut]);
  expect([...rest.choices.shoppers]).toEqual(range(4).filter((shopper) => shopper !== heldOut));
  expect(rest.choices.scale).toEqual([1, 5]);
  expect(rest.reviewTexts.map(({ text }) => text.slice(-2))).toEqual(["s0", "s1", "s3"]);
  expect(rest.shopperAttributes.map(({ codes }) => codes[heldOut])).toEqual([0, 0, 0, 0]);
  expect(answersOf(shop, [heldOut])[0].values.at(-1)).toMatch(/^Warm +, says s2$/);
});

test("a copy of the purchase is found although some shoppers bought two things", async () => {
  const shop = knowing(tentShop(), (_, { product_id }) => ({ last_bought: product_id }));
  const { readOff } = await evaluated({ ...shop, reviews: [...shop.reviews, ...tentShop(90, 2).reviews] });
  expect(readOff).toEqual(["last_bought"]);
});

test("guessing the type of product earns nothing where the finder asks for it", async () => {
  const random = seededRandom(1);
  const uses = { Tents: "camping", Shoes: "running", Coats: "commuting" };
  const products = Object.keys(uses).flatMap((type) =>
    range(20).map((index) => ({ product_id: type + index, name: `Model ${index}`, type })),
  );
  const reviews = range(900).map((shopper_id) => {
    const { product_id, type } = pick(random, products);
    return { shopper_id, product_id, text: `I bought it for ${uses[type]}.` };
  });
  const { verdict, measures } = await evaluated({ products, reviews });
  expect(verdict.outcome).not.toBe("better");
  expect(measures.bestSellers.hits.value).toBeCloseTo(5 / 20, 1);
});

test("following recent sales is no loss against best-sellers", async () => {
  const products = range(20).map((product_id) => ({ product_id, name: "Tent" }));
  const reviews = range(1000).map((index) => ({
    shopper_id: index,
    product_id: (index % 5) + (index < 600 ? 0 : 5),
    date: index < 600 ? "2022-01-20" : "2026-01-20",
  }));
  const shoppers = range(1000).map((shopper_id) => ({ shopper_id, hand: "left" }));
  expect((await evaluated({ products, shoppers, reviews })).measures.lead.value).toBe(0);
});

test("it says when there is too little to test, and what to add", async () => {
  const { products, reviews } = tentShop();
  for (const [tables, outcome, advice] of [
    [{ products }, "no-likes", "Import orders"],
    [{ products, reviews }, "no-answers", "survey"],
    [tentShop(12), "too-thin", "more shoppers"],
    [knowing(tentShop(50), idle), "too-thin", "more shoppers"],
  ]) {
    const { verdict } = await evaluated(tables);
    expect(verdict.outcome).toBe(outcome);
    expect(verdict.advice.join()).toContain(advice);
  }
});

test("only products on sale are ranked, and only their likes count", async () => {
  const shop = tentShop();
  const products = shop.products.map((product) => ({
    ...product,
    in_stock: product.made_for === "winter" ? "no" : "yes",
  }));
  const { measures, coverage } = await evaluated({ ...shop, products });
  expect(measures.tested).toBe(shop.reviews.filter(({ product_id }) => !product_id.startsWith("winter")).length);
  expect(coverage).toEqual({ top: 2, often: 4, seldom: 0, never: [], unseen: [] });
});

test("the order of the rows changes nothing", async () => {
  const shop = tentShop(300);
  const reversed = Object.fromEntries(Object.entries(shop).map(([name, rows]) => [name, rows.toReversed()]));
  expect(await evaluated(reversed)).toEqual(await evaluated(shop));
});

test("the command prints the verdict, its figures and what is never recommended", async () => {
  const shop = tentShop(300);
  const spares = range(12).map((id) => ({ product_id: `z${id}`, name: `Spare ${id}` }));
  const products = [...shop.products.map(({ product_id, name }) => ({ product_id, name })), ...spares];
  const { path } = await trained({ ...shop, products }, { method: "paper" });
  const [{ verdict, coverage }] = asktree("evaluate", path, "--json").json();
  expect(coverage.never).toContainEqual({ id: "z9", name: "Spare 9", likes: 0 });
  const { stdout } = asktree("evaluate", path);
  for (const part of [verdict.sentence, "0 questions", "Your finder", "SA.k-NN by products", "(0 likes)"])
    expect(stdout).toContain(part);
  expect(asktree("evaluate", projectOf(shop))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Train it first"),
  });
});
