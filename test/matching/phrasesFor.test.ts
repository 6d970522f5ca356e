import { expect, test } from "vitest";
import { knowledgeOf } from "../../src/core/questions/matching/knownAnswers.ts";
import { phrasesFor } from "../../src/core/questions/matching/phrasesFor.ts";
import { catalogOf } from "./hatShop.ts";

const hats = catalogOf([
  ["Trilby hat", "A felt hat with a narrow brim."],
  ["Bucket hat", "A hat with a soft brim."],
]);

test.each([
  ["Keeps the rain out", ["keeps the rain out"], ["rain"]],
  ["For my dog or cat", ["dog", "cat"], []],
  ["Short, long or curly hair", ["short hair", "long hair", "curly hair"], ["short", "long", "curly", "hair"]],
  ["Golf/tennis", ["golf", "tennis"], []],
  ["No feathers or fur", ["no feathers", "no fur"], []],
  ["Light, foldable", ["light foldable"], ["light", "foldable"]],
  ["?!", [], []],
  ["For the", [], []],
])("%s is sure only of what it says whole", (label, phrases, suggested) => {
  expect(phrasesFor(label, knowledgeOf(hats))).toEqual({ phrases, against: [], ignore: [], suggested });
});

test.each(["Cold", "cold weather", "For cold weather"])("%s borrows the phrases of the same answer", (label) => {
  const { phrases, against, ignore } = phrasesFor(label, knowledgeOf(hats));
  expect(phrases).toEqual(expect.arrayContaining(["winter", "thermal"]));
  expect([against, ignore]).toEqual([["mesh"], ["cold wash"]]);
});

test.each(["Thermal", "Not cold", "Cold ears", "Weather"])("%s is another answer, and borrows no tick", (label) => {
  expect(phrasesFor(label, knowledgeOf(hats)).phrases).toEqual([label.toLowerCase()]);
});

test("another kind of shop borrows nothing", () => {
  const drinks = catalogOf([["Lemonade", "Best served cold."]]);
  expect(phrasesFor("Cold", knowledgeOf(drinks)).phrases).toEqual(["cold"]);
});

test("an answer typed in English borrows the phrases of the catalog's language", () => {
  const spanish = catalogOf([["Sombrero de lana", "Un sombrero con el ala ancha, para los días del invierno."]]);
  expect(phrasesFor("Cold", knowledgeOf(spanish)).phrases).toContain("invierno");
});
