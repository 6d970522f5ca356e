import { expect, test } from "vitest";
import { sampleOf } from "../../src/core/questions/needs/corpus.ts";
import { learnNeeds, mineReviews } from "../../src/core/questions/needs/learnNeeds.ts";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { sampleShop } from "../../src/core/sample/sampleShop.ts";
import { likesOf } from "../../src/core/shop/likes.ts";
import { readProject } from "../../src/main/store/project.ts";
import { readShop } from "../../src/main/store/shop.ts";
import { projectOf, quietly } from "../support/project.ts";
import { skinShop } from "./skinShop.ts";
import { textReader } from "../../src/core/questions/answerReader.ts";

const shopOf = (tables) => readProject(projectOf(tables), readShop);
const learned = (shop) =>
  learnNeeds(shop, likesOf(shop.choices, shop.shopperIds.length, shop.products.length), quietly);
const labelsOf = async (tables) => (await mineReviews(shopOf(tables), quietly)).tags.map(({ label }) => label);
const rewritten = ({ products, reviews }, write) => ({
  products,
  reviews: reviews.map((review, index) => ({ ...review, text: write(review, index) })),
});

const SKIN_NEEDS = [
  "Acne",
  "Dry skin",
  "Eczema",
  "Hiking",
  "Kids",
  "Oily skin",
  "Sensitive skin",
  "Swimming",
  "Winter",
];

test("finds the needs, and no praise, complaint, shipping, denial, brand or name", async () => {
  expect((await labelsOf(skinShop())).toSorted()).toEqual(SKIN_NEEDS);
});

test("keeps names out where nobody writes capitals", async () => {
  const labels = await labelsOf(rewritten(skinShop(), ({ text }) => text.toLowerCase()));
  expect(labels).toContain("Sensitive skin");
  expect(labels.join()).not.toMatch(/priya|emma|veloura/i);
});

test("a need rests on five shoppers, however much one of them writes", async () => {
  const writtenBy = (shoppers) => {
    const { products, reviews } = skinShop(200);
    const more = products.map(({ product_id }, index) => ({
      shopper_id: `keen${index % shoppers}`,
      product_id,
      rating: "5",
      text: "Great for sailing. I use it for sailing.",
    }));
    return labelsOf({ products, reviews: [...reviews, ...more] });
  };
  expect(await writtenBy(4)).not.toContain("Sailing");
  expect(await writtenBy(5)).toContain("Sailing");
});

test("a word of one trade is a need in another", async () => {
  const labelsIn = (type, description) => {
    const { products, reviews } = rewritten(skinShop(), ({ product_id }) =>
      product_id === "sun1" ? "I wanted a lemon." : "It is fine.",
    );
    return labelsOf({ products: products.map(({ product_id }) => ({ product_id, name: type, description })), reviews });
  };
  expect(await labelsIn("Sorbet", "Churned daily.")).toContain("Lemon");
  expect(await labelsIn("Sedan", "Good legroom and mpg. Book a test drive.")).not.toContain("Lemon");
});

test("short reviews that only praise or complain give no question", async () => {
  const random = seededRandom(2);
  const sayings = [
    "Great product!",
    "Fast shipping, thanks.",
    "Love it",
    "Good value for the money.",
    "Too small for me.",
    "Exactly as described.",
    "Broke after a week.",
    "I am a big fan.",
    "The colour is nice.",
  ];
  const tables = rewritten(skinShop(1500), () => `${pick(random, sayings)} ${pick(random, sayings)}`);
  expect(await learned(shopOf(tables))).toBeUndefined();
});

test("forms, spellings and synonyms of one need share a tag", async () => {
  const ways = {
    calm: ["I needed a third strap.", "I wanted a 3rd strap."],
    matte: ["It is good for my kids.", "I got it for the children."],
    rich: ["Great for off-road use.", "We go off-road."],
    sun: ["I got it for hiking.", "We hiked with it."],
  };
  const tables = rewritten(skinShop(), ({ product_id }, index) => ways[product_id.slice(0, -1)][index % 2]);
  const { question } = (await learned(shopOf(tables))).candidate;
  const read = (text) => textReader(question)(text).map((tag) => question.answers[tag].label);
  expect(["a 3rd strap", "children", "off road", "we hiked"].flatMap(read)).toEqual([
    "Third strap",
    "Kids",
    "Off-road",
    "Hiking",
  ]);
});

test.each([
  [
    "German",
    "Ich nehme es zum {}. Das ist wirklich sehr gut, danke an {name}.",
    ["Wandern", "Schwimmen", "Laufen", "Reisen"],
  ],
  ["Japanese", "週末の{}に使っています。とても良いです。", ["登山", "水泳", "通勤", "旅行"]],
])("%s falls back to telling words", async (_, pattern, uses) => {
  const tables = rewritten(skinShop(), ({ product_id }, index) => {
    const range = "cmrs".indexOf(product_id[0]);
    const name = range === 0 && index % 2 ? "Anke" : "alle";
    return pattern.replace("{}", index % 3 ? uses[range] : "").replace("{name}", name);
  });
  const { english, tags } = await mineReviews(shopOf(tables), quietly);
  expect(english).toBe(false);
  expect(tags.map(({ label }) => label).toSorted()).toEqual(uses.toSorted());
});

test("the sample shop's needs are its riders' uses, and training reads a text as `recommend` does", async () => {
  const shop = shopOf(sampleShop());
  const { question, read, codes } = (await learned(shop)).candidate;
  const labels = question.answers.map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(["Commuting", "Hills", "Beginner", "Laptop", "Camping"]));
  expect(labels.join()).not.toMatch(/racing|delivery|saddle|brake|bike|adjusting/i);

  const reader = textReader(question);
  const written = Map.groupBy(shop.reviewTexts, ({ shopper }) => shopper);
  const expected = shop.shopperIds.map((_, shopper) =>
    reader((written.get(shopper) ?? []).map(({ text }) => text).join("\n")),
  );
  expect(Array.from(codes, (code) => read[code])).toEqual(expected);
});

test.each([false, true])("the order of rows changes nothing (topics: %s)", async (topics) => {
  const { products, reviews } = sampleShop(3);
  const [forwards, backwards] = await Promise.all(
    [reviews, reviews.toReversed()].map(async (rows) => {
      const { candidate, ownWords } = await learned({
        ...shopOf({ products, reviews: rows }),
        tagChoices: { topics, tags: [] },
      });
      return { question: candidate.question, ownWords };
    }),
  );
  expect(backwards).toEqual(forwards);
});

test("a large shop's tags come from a sample, and every review is still tagged", async () => {
  const shop = shopOf(skinShop(21_000));
  expect(sampleOf(shop).length).toBeLessThan(21_000);
  const { question, read, codes } = (await learned(shop)).candidate;
  const acne = question.answers.findIndex(({ label }) => label === "Acne");
  expect(codes.filter((code) => read[code].includes(acne))).toHaveLength(
    shop.reviewTexts.filter(({ text }) => text.includes("acne")).length,
  );
});
