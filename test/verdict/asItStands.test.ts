import { expect, test } from "vitest";
import { coverageOf } from "../../src/core/analysis/verdict/coverage.ts";
import { seldomAnsweredText } from "../../src/core/analysis/verdict/verdict.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { evaluate } from "../../src/main/usecases/evaluate.ts";
import { replayShopper } from "../../src/main/usecases/insight.ts";
import { quietly, trained } from "../support/project.ts";

const SKINS = ["dry", "oily", "sensitive", "combination"];
const TYPES = ["Cleanser", "Toner", "Serum"];

/** A made-up shop. Each type has two products for each skin, and two that say nothing. */
const products = TYPES.flatMap((type) =>
  [...SKINS, ...SKINS, "", ""].map((skin, index) => ({
    product_id: `${type}${index}`,
    name: `${type} No. ${index}`,
    type,
    description: skin ? `Made for ${skin} skin.` : "In a glass jar.",
  })),
);
const skinOf = ({ description }) => /for (\w+) skin/.exec(description)?.[1];
const evaluated = async (tables) => evaluate({ path: (await trained(tables)).path }, quietly);

function reviewsOf(catalog, count, speaking) {
  const random = seededRandom(1);
  return range(count).map((shopper_id) => {
    const product = pick(random, catalog.filter(skinOf));
    const text = shopper_id < speaking ? `I have ${skinOf(product)} skin.` : "Love it.";
    return { shopper_id, product_id: product.product_id, text };
  });
}

test("a shop with sales alone is told what its answers reach, and how to get proof", async () => {
  const orders = ["Serum0", "Serum1", "Serum2", "Serum9"].map((product_id, order_id) => ({ order_id, product_id }));
  const { verdict, matches } = await evaluated({ products, orders });
  expect(matches).toMatchObject({ products: 30, reached: 24, sales: 0.75, confirmed: 0, stated: 0 });
  expect(matches.weak).toBeGreaterThanOrEqual(24);
  expect(verdict.outcome).toBe("no-answers");
  expect(verdict.known).toEqual([
    "24 of the 30 products on sale match at least one answer. They make up 75% of what shoppers chose.",
    `${matches.weak} matches are less sure: only one sentence or a general claim says so.`,
  ]);
  expect(verdict.advice[0]).toContain("6 products with no match");
  expect(verdict.proof).toContain("A/B test");
});

test("reviews that answer nothing do not count against the questions", async () => {
  const silent = await evaluated({ products, reviews: reviewsOf(products, 200, 0) });
  expect([silent.verdict.outcome, silent.measures.answering]).toEqual(["no-answers", 0]);
  expect(silent.verdict.sentence).toMatch(/^None of the 200 shoppers tested had said anything/);
  const few = await evaluated({ products, reviews: reviewsOf(products, 200, 3) });
  expect([few.verdict.outcome, few.measures.answering]).toEqual(["too-thin", 3]);
  expect(few.measures.byQuestions.map(({ answering }) => answering).slice(0, 2)).toEqual([0, 3]);
  expect(seldomAnsweredText(few.measures)).toContain("had an answer to the 1st");
  expect(few.verdict.advice.join()).toContain("about 7,000 reviewers");
});

test("where the type is asked and has five products, a hit is in the top two", async () => {
  const small = ["Cleanser", "Moisturiser", "Serum", "Toner", "Mask", "Sunscreen"].flatMap((type) =>
    range(5).map((index) => ({
      product_id: `${type}${index}`,
      name: `${type} No. ${index}`,
      type,
      description: `Made for ${SKINS[index % 4]} skin.`,
    })),
  );
  const { top, verdict, measures } = await evaluated({ products: small, reviews: reviewsOf(small, 300, 300) });
  expect([top, verdict.outcome, verdict.proof]).toEqual([2, "better", undefined]);
  expect(measures.bestSellers.hits.value).toBeLessThan(0.6);
});

test("a product on a rare path is not called never recommended", async () => {
  const word = (index) => String.fromCharCode(97 + Math.floor(index / 26), 97 + (index % 26));
  const many = range(600).map((id) => ({ product_id: id, name: `Item ${id}`, type: `Type ${word(id >> 1)}` }));
  const { coverage } = await evaluated({ products: many });
  expect([coverage.never, coverage.unseen]).toEqual([[], []]);
});

test("a product that only one mix of many boxes puts first is found", () => {
  const [boxes, mixes] = [range(12), [0, 0xfff, 0xe39]];
  // Each box lifts the products whose mix holds it, and only all of a mix's boxes outweigh the first product's start.
  const answers = boxes.map((box) => ({ label: `${box}`, evidence: mixes.map((mix) => ((mix >> box) & 1 ? 1 : -9)) }));
  answers.forEach(({ evidence }) => (evidence[0] = 0));
  const bundle = {
    products: mixes.map((mix) => ({ id: `${mix}`, name: `${mix}` })),
    offers: mixes.map((_, product) => ({ product })),
    belief: [0, -11, -6],
    questions: [{ kind: "tick-any", answers }],
    steps: [
      {
        screen: { question: 0, answers: boxes, weights: boxes.map(() => 1) },
        next: range(13).map(() => 1),
        unsure: 1,
        fallbacks: [],
      },
      { next: [], fallbacks: [] },
    ],
  };
  expect(coverageOf(bundle, new Map(), quietly)).toMatchObject({ top: 1, never: [], unseen: [] });
});

test("a shopper is replayed by email or order number, and no made-up id shows", async () => {
  const orders = [
    { order_id: "#5", email: "", product_id: "Serum0" },
    { order_id: "#6", email: "someone@example.com", product_id: "Serum1" },
  ];
  const { path } = await trained({ products, orders });
  const replay = (id) => replayShopper({ path, shopper: { id } });
  expect(replay("5")).toMatchObject({ name: "The buyer of order #5", chosen: [{ id: "Serum0" }] });
  expect(replay("Someone@example.com")).toMatchObject({ name: "A shopper without an id", chosen: [{ id: "Serum1" }] });
  expect(replay("#6")).toEqual(replay("someone@example.com"));
});
