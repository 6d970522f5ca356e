import { expect, test } from "vitest";
import { EVIDENCE_PER_NAT, SCORE_PER_NAT } from "../../src/walk/bundle.ts";
import { withOwnWords } from "../../src/walk/ownWords.ts";
import { rank } from "../../src/walk/rank.ts";
import { start } from "../../src/walk/walk.ts";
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
  const texts = ["My dry skin is bad", "careful", "Not careful. For swimming", ""];
  const rows = texts.map((text, shopper_id) => ({ shopper_id, text }));

  const tagged = recommend(path, rows).json();
  expect(rangesOf(tagged[0])).toEqual(["rich"]);
  expect(tagged[0].asked.flat()).toContain("Dry skin");

  const worded = recommend(path, rows, "--own-words").json();
  expect(worded.slice(0, 3).map(rangesOf)).toEqual([["rich"], ["matte"], ["sun"]]);
  expect(worded[1].asked).toEqual([["text"]]);
  expect(worded[3]).toEqual(tagged[3]);
  expect(JSON.stringify(fit)).not.toMatch(/zanzibar/i);

  const refused = recommend(path, [{ shopper_id: 1, age: 30 }], "--own-words");
  expect(refused.status).not.toBe(0);
  expect(refused.stderr).toContain('no "text" column');
});

test("under the paper's method, a telling word lifts the least liked over the most", async () => {
  const { bundle: paper } = await trained(skinShop(), { method: "paper" });
  const [best, worst] = [1, 2];
  const nats = { [best]: 6, [worst]: -6 };
  const bundle = { ...paper, belief: paper.products.map((_, product) => SCORE_PER_NAT * (nats[product] ?? 0)) };
  const table = { words: ["rare"], counts: [1], gaps: [worst], evidence: [3 * EVIDENCE_PER_NAT], tags: [], screens: 4 };
  const first = (text) => {
    const worded = withOwnWords(bundle, start(bundle), table, text);
    return rank(worded.bundle, worded.position, 1)[0];
  };
  expect(first("rare")).toBe(worst);
  expect(first("unheard of")).toBe(best);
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
