import * as fc from "fast-check";
import { Matrix, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { indexCatalog } from "../../src/core/questions/matching/catalogIndex.ts";
import { isYes, STRENGTH } from "../../src/core/questions/matching/matches.ts";
import { PENALTY, smoothed } from "../../src/core/questions/matching/readAlike.ts";
import { searchCatalog } from "../../src/core/questions/matching/searchCatalog.ts";
import { mentionFinder } from "../../src/walk/mentions.ts";
import { quietly } from "../support/project.ts";
import { catalogOf } from "./hatShop.ts";

const HATS = [
  ["Trapper hat", "Made for winter. Fleece flaps cover the ears."],
  ["Ushanka hat", "Fleece flaps tie under the chin."],
  ["Straw hat", "Not for winter. A wide brim shades the face."],
  ["Sailing hat", "A waterproof brim. Cold wash only."],
  ["Runner's hat", "Mesh panels let air through."],
  ["Thermal hat", "Wool-free, with a ribbed cuff."],
  ["Fisher's hat", "Wool-free lining. The shell is merino."],
  ["Boater hat", "A flat brim shades the eyes."],
];

const search = (typed, rows = HATS) => searchCatalog(indexCatalog(catalogOf(rows), quietly), { top: 100, ...typed });
const names = ({ products }, fits = () => true) =>
  products.filter(({ strength }) => fits(strength)).map(({ name }) => name);

test("the catalog's word is a yes with its proof, what reads alike comes next, and what is denied is left out", () => {
  const found = search({ label: "Cold weather" });
  expect(names(found, isYes).toSorted()).toEqual(["Thermal hat", "Trapper hat"]);
  expect(found.products.find(({ id }) => id === "0").proof).toMatchObject({
    source: "description",
    text: "Made for winter.",
    words: ["winter"],
  });
  expect(names(found).slice(2, 4).toSorted()).toEqual(["Fisher's hat", "Ushanka hat"]);
  expect(names(found).filter((name) => /Straw|Runner/.test(name))).toEqual([]);
});

test("a loose word makes a product likely, until its phrase is confirmed", () => {
  const label = "Shades me from the sun";
  const loose = search({ label });
  expect(loose.suggested).toEqual(["shades"]);
  expect(names(loose, isYes)).toEqual([]);
  expect(loose.products[0]).toMatchObject({ strength: STRENGTH.LIKELY, proof: { words: ["shades"] } });
  const confirmed = search({ label, phrases: ["shades"] });
  expect([names(confirmed, isYes).toSorted(), confirmed.suggested]).toEqual([["Boater hat", "Straw hat"], []]);
  expect(search({ label, ignore: ["shades"] })).toMatchObject({ suggested: [], products: [] });
});

test("a must-have is overruled by an ingredient", () => {
  const found = search({ label: "Wool-free" });
  expect([found.advice.must, names(found, isYes)]).toEqual([true, ["Thermal hat"]]);
  expect(names(found)).not.toContain("Fisher's hat");
});

test("an answer that denies a word finds those who deny it", () => {
  const rows = [
    ["Cloche", "Trimmed with feathers."],
    ["Beret", "It has no feathers."],
    ["Cap", "Plain cotton."],
  ];
  expect(search({ label: "Without feathers" }, rows).products[0]).toMatchObject({
    name: "Beret",
    strength: STRENGTH.MENTIONED,
  });
});

test("text that most products share is no evidence", () => {
  const rows = HATS.map(([name, text]) => [name, `${text} We deliver to festivals.`]);
  expect(search({ label: "Festivals" }, rows).products).toEqual([]);
});

test("confirmed products come first and bring their like, and rejected ones go and take theirs down", () => {
  expect(search({ label: "Zzz" }).products).toEqual([]);
  const found = search({ label: "Zzz", confirmed: ["1", "no such id"], rejected: ["2"] });
  expect(found.products[0]).toMatchObject({ name: "Ushanka hat", strength: STRENGTH.CONFIRMED });
  expect([names(found)[1], names(found).at(-1), names(found).length]).toEqual(["Trapper hat", "Boater hat", 7]);
});

test("only sellable products are listed, and no more than asked for", () => {
  const catalog = catalogOf(HATS);
  catalog.products[0].status = "draft";
  const found = searchCatalog(indexCatalog(catalog, quietly), { label: "Fleece", top: 1 });
  expect(names(found)).toEqual(["Ushanka hat"]);
});

const words = fc.constantFrom(..."cold winter wash no not free for wool mesh or , . dry brim * hat é".split(" "));
const texts = fc.array(words, { maxLength: 8 }).map((list) => list.join(" "));

test("whatever is typed and sold, each product is listed once, and each yes has a proof", async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(texts, texts), { maxLength: 6 }), fc.oneof(texts, fc.string()), (rows, label) => {
      const { products } = search({ label }, rows);
      expect(new Set(products.map(({ id }) => id)).size).toBe(products.length);
      for (const { id, proof } of products.filter(({ strength }) => isYes(strength))) {
        expect(rows[id].join(" ")).toContain(proof.text);
        expect(proof.text).toContain(proof.words[0]);
      }
    }),
  );
});

test("the index finds a phrase just where reading the text does", async () => {
  await fc.assert(
    fc.property(
      texts,
      fc.constantFrom("cold", "cold wash", "wool free", "win*", "*ter", "dry brim"),
      (title, phrase) => {
        const { text } = indexCatalog(catalogOf([[title, ""]]), quietly);
        expect(text.mentionsOf(phrase).toSorted((a, b) => a.from - b.from)).toEqual(mentionFinder([[phrase]])(title));
      },
    ),
  );
});

test("conjugate gradients reach the exact ridge fit", () => {
  const { features } = indexCatalog(catalogOf(HATS), quietly);
  const [scores, weights] = [Float64Array.of(3, 0, -1, 0, 2, 1, 0, 0), Float64Array.of(20, 1, 20, 1, 1, 1, 1, 1)];
  const rows = Matrix.zeros(HATS.length, features.count).addColumn(HATS.map(() => 1));
  HATS.forEach((_, row) => {
    for (let at = features.starts[row]; at < features.starts[row + 1]; at++)
      rows.set(row, features.indexes[at], features.values[at]);
  });
  const weighted = rows.transpose().mmul(Matrix.diag([...weights]));
  const penalty = Matrix.eye(rows.columns).mul(PENALTY).set(features.count, features.count, 0);
  const exact = rows.mmul(solve(weighted.mmul(rows).add(penalty), weighted.mmul(Matrix.columnVector([...scores]))));
  smoothed(features, scores, weights).forEach((fitted, row) => expect(fitted).toBeCloseTo(exact.get(row, 0), 1));
});
