import { expect, test } from "vitest";
import { asktree } from "../support/commandLine.ts";
import { scratchFolder, writeTables } from "../support/files.ts";
import { trained } from "../support/project.ts";
import { skinShop } from "./skinShop.ts";

function recommend(path, rows, ...flags) {
  const { visitors } = writeTables(scratchFolder(), { visitors: rows });
  return asktree("recommend", path, "--shoppers", visitors, "--top", "3", ...flags);
}

const rangesOf = ({ products }) => [...new Set(products.map((id) => id.slice(0, -1)))];

test("`recommend` reads tags from a text, and with --own-words every word", async () => {
  const { products, reviews } = skinShop();
  for (const review of reviews.filter(({ product_id }) => product_id === "sun1").slice(0, 4))
    review.text += " Zanzibar!";
  const { path, fit } = await trained({ products, reviews });
  const texts = ["My eczema is bad", "careful", "Not careful. For swimming", ""];
  const rows = texts.map((text, shopper_id) => ({ shopper_id, text }));

  const tagged = recommend(path, rows).json();
  expect(rangesOf(tagged[0])).toEqual(["rich"]);
  expect(tagged[0].asked.flat()).toContain("Eczema");

  const worded = recommend(path, rows, "--own-words").json();
  expect(worded.slice(0, 3).map(rangesOf)).toEqual([["rich"], ["matte"], ["sun"]]);
  expect(worded[1].asked).toEqual([["text"]]);
  expect(worded[3]).toEqual(tagged[3]);
  expect(JSON.stringify(fit)).not.toMatch(/zanzibar/i);

  const refused = recommend(path, [{ shopper_id: 1, age: 30 }], "--own-words");
  expect(refused.status).not.toBe(0);
  expect(refused.stderr).toContain('no "text" column');
});

test("the words outweigh what everyone likes under the paper's method too", async () => {
  const { path } = await trained(skinShop(), { method: "paper" });
  const rows = ["My eczema is bad", "I have acne", "For swimming"].map((text, shopper_id) => ({ shopper_id, text }));
  expect(recommend(path, rows, "--own-words").json().map(rangesOf)).toEqual([["rich"], ["matte"], ["sun"]]);
});

test("the text counts as one of the questions", async () => {
  const { products, reviews } = skinShop();
  const shoppers = reviews.map(({ shopper_id, product_id }) => ({ shopper_id, goal: product_id }));
  const { path } = await trained({ products, reviews, shoppers }, { maxQuestions: 1 });
  const rows = [{ shopper_id: 1, goal: "sun1", text: "I have acne" }];
  expect(recommend(path, rows).json()[0].asked).toEqual([["goal"]]);
  const [worded] = recommend(path, rows, "--own-words").json();
  expect([worded.asked, rangesOf(worded)]).toEqual([[["text"]], ["matte"]]);
});
