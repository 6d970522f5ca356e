import { expect, test } from "vitest";
import { textReader } from "../../src/core/questions/answerReader.ts";
import { kindsOf } from "../../src/core/questions/library/kinds.ts";
import { isYes, matcher, STRENGTH } from "../../src/core/questions/matching/matches.ts";
import { inferType } from "../../src/core/shop/attribute.ts";
import { columnOf } from "../../src/core/shop/column.ts";
import { LANGUAGES } from "../../src/core/shop/language.ts";
import { readLibrary } from "../../src/main/store/library.ts";
import { answersInText } from "../../src/walk/mentions.ts";

function catalogOf(rows) {
  const columns = [...new Set(rows.flatMap(Object.keys))]
    .filter((name) => name !== "name")
    .map((name) =>
      columnOf(
        name,
        rows.map((row) => row[name] ?? ""),
      ),
    );
  return {
    products: rows.map(({ name = "Thing" }, id) => ({ id: `p${id}`, name, variants: [] })),
    productAttributes: columns.map((column) => ({ ...column, type: inferType(column) })),
  };
}

const verdictOf = ({ strength }) => (isYes(strength) ? "yes" : strength === STRENGTH.NO ? "no" : "unknown");
const matchOf = (row, answer, advice = {}) =>
  matcher(catalogOf([row]), [{ kind: "tick-any", answers: [answer], advice: { language: "en", ...advice } }])(0)[0][0];

test.each([
  [{ description: "Made for oily skin." }, "yes"],
  [{ description: "For oily or acne-prone skin." }, "yes"],
  [{ description: "Suits oily/combination skin." }, "yes"],
  [{ description: "Suits all skin types." }, "yes"],
  [{ description: "Not for oily skin." }, "no"],
  [{ description: "Suits all skin types. Not recommended for dry or oily skin." }, "no"],
  [{ description: "It will never give you oily skin." }, "unknown"],
  [{ description: "An oily balm that is kind to skin." }, "unknown"],
  [{ description: "Pair it with our toner for oily skin." }, "unknown"],
  [{ "Skin type": "Dry|Oily" }, "yes"],
  [{ "Not for skin": "Oily" }, "unknown"],
  [{ tags: "skin:oily|new" }, "yes"],
  [{ name: "Oily Skin Rescue" }, "yes"],
  [{ "Skin type": "Oily", description: "Not for oily skin." }, "yes"],
  [{ Colour: "Oily skin" }, "unknown"],
  [{ name: "Oily Skin Club Balm", vendor: "Oily Skin Club", description: "New from Oily Skin Club." }, "unknown"],
  [{ name: "Oily Skin Club Balm for oily skin", vendor: "Oily Skin Club" }, "yes"],
])("oily skin, by %j: %s", (row, verdict) => {
  expect(verdictOf(matchOf(row, { phrases: ["oily skin"] }, { all: ["all skin types"] }))).toBe(verdict);
});

const verdictsOf = (row, kind, phrases, advice) =>
  matcher(catalogOf([row]), [
    { kind, answers: phrases.map((phrase) => ({ phrases: [phrase] })), advice: { language: "en", ...advice } },
  ])(0)[0].map(verdictOf);

test("where a field lists the answers that a product suits, its description adds no tick", () => {
  const description = "Kind to sensitive skin.";
  const types = ["oily skin", "sensitive skin"];
  expect(verdictsOf({ "Skin type": "Oily", description }, "pick-one", types)).toEqual(["yes", "unknown"]);
  expect(verdictsOf({ name: "Oily Skin Rescue", description }, "pick-one", types)).toEqual(["yes", "yes"]);
});

test("for a strict question, what is said to suit only other answers is a no, and silence is not", () => {
  const verdicts = (description, strict) => verdictsOf({ description }, "tick-any", ["leather", "suede"], { strict });
  expect(verdicts("A balm for leather.", true)).toEqual(["yes", "no"]);
  expect(verdicts("A balm for leather.", false)).toEqual(["yes", "unknown"]);
  expect(verdicts("A balm.", true)).toEqual(["unknown", "unknown"]);
});

test("a loose phrase of the library reads a shopper's words, and earns a product no tick", () => {
  const library = {
    coats: {
      questions: {
        wishes: {
          kind: "tick-any",
          text: { en: "Any wishes?" },
          answers: { cosy: { en: { label: "Cosy", for: "fleece lined", likely: "warm" } } },
        },
      },
    },
  };
  const [{ question }] = kindsOf(library, "en")[0].questions;
  expect(textReader(question)("I want something warm.")).toEqual([0]);
  expect(matcher(catalogOf([{ description: "In warm red." }]), [question])(0)[0][0].strength).toBe(STRENGTH.LIKELY);
});

const DAIRY_FREE = { phrases: ["dairy free", "vegan"], against: ["milk", "whey"], ignore: ["oat milk"] };

test.each([
  [{ description: "Dairy-free." }, "yes"],
  [{ description: "Contains no soya, nuts or dairy." }, "yes"],
  [{ description: "Free from gluten and dairy." }, "yes"],
  [{ description: "Vegan, made with oat milk and no whey." }, "yes"],
  [{ Vegan: "yes" }, "yes"],
  [{ "Free from": "Dairy|Nuts" }, "yes"],
  [{ Vegan: "no" }, "no"],
  [{ description: "Not dairy-free." }, "no"],
  [{ description: "Non-vegan." }, "no"],
  [{ description: "No eggs, just milk." }, "no"],
  [{ tags: "Vegan", description: "With oat and whole milk." }, "no"],
  [{ description: "A vegan-style, no bake milk tart." }, "no"],
  [
    { tags: "Vegan|New", Ingredients: "Sugar, whey powder, and a great many other things that a label has to list" },
    "no",
  ],
  [{ description: "We cannot promise that it is dairy-free." }, "unknown"],
  [{ description: "Is it vegan?" }, "unknown"],
  [{ description: "All dairy, free shipping." }, "unknown"],
  [{ description: "A fruit sorbet." }, "unknown"],
])("the must-have dairy-free, by %j: %s", (row, verdict) => {
  expect(verdictOf(matchOf(row, DAIRY_FREE, { must: true }))).toBe(verdict);
});

test.each([
  ["en", "I am allergic to nuts", ["nut-free"]],
  ["en", "My son has a nut allergy", ["nut-free"]],
  ["en", "I am not allergic to nuts", []],
  ["en", "I am gluten intolerant", ["gluten-free"]],
  ["de", "Ich habe eine Glutenunverträglichkeit", ["gluten-free"]],
  ["fr", "Je suis intolérante au gluten", ["gluten-free"]],
  ["es", "Soy alérgica a los frutos secos", ["nut-free"]],
])("an allergy asks for its must-have, and on a product's page is no claim: %s, %s", (language, text, wanted) => {
  const general = kindsOf(readLibrary(), language).find(({ id }) => id === "general");
  const { question } = general.questions.find((each) => each.question.id.endsWith(":diet"));
  expect(textReader(question)(text).map((answer) => question.answers[answer].id)).toEqual(wanted);
  expect(matcher(catalogOf([{ description: text }]), [question])(0)[0].map(verdictOf)).not.toContain("yes");
});

test("a suggested word makes a match likely, and never meets a must-have", () => {
  const [row, answer] = [{ description: "A plant-based tub." }, { phrases: ["vegan"], suggested: ["plant"] }];
  expect(matchOf(row, answer).strength).toBe(STRENGTH.LIKELY);
  expect(matchOf(row, answer, { must: true }).strength).toBe(STRENGTH.UNKNOWN);
});

test("of answers that exclude one another, a plain yes to one is a no to the rest, but not to a neighbour on a scale", () => {
  const answers = ["soft", "medium", "firm"].map((phrase) => ({ phrases: [phrase] }));
  const strengthsFor = (row, ordered) =>
    matcher(catalogOf([row]), [{ kind: "pick-one", answers, advice: { language: "en", ordered } }])(0)[0].map(
      ({ strength }) => strength,
    );
  expect(strengthsFor({ name: "Soft pillow" }, false).slice(1)).toEqual([STRENGTH.NO, STRENGTH.NO]);
  expect(strengthsFor({ name: "Soft pillow" }, true).slice(1)).toEqual([STRENGTH.LIKELY, STRENGTH.NO]);
  expect(strengthsFor({ description: "It is soft." }, false).slice(1)).toEqual([STRENGTH.UNKNOWN, STRENGTH.UNKNOWN]);
});

test.each([
  [{ type: "Watering" }, "unknown"],
  [{ description: "A feed. It is rich. Mix it before watering." }, "unknown"],
  [{ description: "A can for watering." }, "yes"],
  [{ type: "Watering", description: "A can. It is tin. It makes watering quick." }, "yes"],
  [{ description: "Ingredients: what watering takes." }, "unknown"],
])("what a product is for, by %j: %s", (row, verdict) => {
  expect(verdictOf(matchOf(row, { phrases: ["watering"] }, { broad: true }))).toBe(verdict);
});

test("each item of a list is a match, even among answers that exclude one another", () => {
  const answers = ["side", "back", "stomach", "hammock"].map((word) => ({ phrases: [`${word} sleepers`] }));
  const catalog = catalogOf([{ description: "Made for side, back and stomach sleepers." }]);
  const [matches] = matcher(catalog, [{ kind: "pick-one", answers, advice: { language: "en" } }])(0);
  expect(matches.map(verdictOf)).toEqual(["yes", "yes", "yes", "unknown"]);
});

test("the absence of a problem speaks for the answer that names it", () => {
  const row = { description: "Leaves hair frizz-free." };
  expect(verdictOf(matchOf(row, { phrases: ["frizz"] }, { concerns: true }))).toBe("yes");
  expect(verdictOf(matchOf(row, { phrases: ["frizz"] }))).toBe("unknown");
});

test("a match keeps its proof, and more sources make it stronger", () => {
  const answer = { phrases: ["waterproof*"] };
  const once = matchOf({ description: "A warm coat. It has a Waterproofed shell." }, answer);
  expect(once.proof).toEqual({ source: "description", text: "It has a Waterproofed shell.", words: ["Waterproofed"] });
  const twice = matchOf({ tags: "waterproof|sale", description: "It is waterproof." }, answer);
  expect(twice.proof).toMatchObject({ source: "tag", text: "waterproof" });
  expect(twice.strength).toBeGreaterThan(once.strength);
});

test("text that most products share is no evidence for an answer, but counts against a must-have", () => {
  const shared = "Great for hiking. Our vegan kitchen also handles milk.";
  const rows = Array.from({ length: 8 }, (_, row) => ({
    description: `${row === 0 ? "A hiking snack. Vegan." : ""} ${shared}`,
  }));
  const match = matcher(catalogOf(rows), [
    { kind: "tick-any", answers: [{ phrases: ["hiking"] }], advice: { language: "en" } },
    { kind: "tick-any", answers: [DAIRY_FREE], advice: { language: "en", must: true } },
  ]);
  expect([0, 1].map((product) => match(product).flat().map(verdictOf))).toEqual([
    ["yes", "no"],
    ["unknown", "no"],
  ]);
});

test.each([
  ["de", "trocken* haut", "Für trockene und empfindliche Haut", true],
  ["de", "*jacke", "Eine Regenjacke", true],
  ["de", "trocken* haut", "Nicht für trockene Haut", false],
  ["fr", "huile", "À l'huile d'argan", true],
  ["fr", "sans parfum", "Sans alcool ni parfum", true],
  ["es", "piel grasa", "Para pieles mixtas y grasas", true],
  ["es", "algodón", "De algodon", true],
  ["es", "té", "Te gustará", false],
  ["pt", "trabalho", "Uso no trabalho", true],
  ["es", "trabajo", "No trabajo con él", false],
])("in %s, “%s” in “%s”: %s", (language, phrase, text, found) => {
  expect(answersInText([{ phrases: [phrase] }], language)(text)).toEqual(found ? [0] : []);
});

test("the library has over thirty kinds of shop, each whole in every language", () => {
  const library = readLibrary();
  const shapeIn = (language) =>
    kindsOf(library, language).map(({ id, types, questions }) => [
      id,
      types.map((type) => type.id),
      questions.map(({ question }) => [question.id, question.answers.map((answer) => answer.id)]),
    ]);
  expect(shapeIn("en").length).toBeGreaterThan(30);
  for (const language of LANGUAGES) {
    expect(shapeIn(language)).toEqual(shapeIn("en"));
    const faults = kindsOf(library, language).flatMap(({ types, questions }) =>
      questions.flatMap(({ question: { id, text, answers }, types: asked = [] }) => {
        const labels = new Set(answers.map(({ label }) => label));
        const isSound =
          text.endsWith("?") &&
          labels.size === answers.length &&
          asked.every((type) => types.some((each) => each.id === type));
        return isSound ? [] : `${language} ${id}`;
      }),
    );
    expect(faults).toEqual([]);
  }
  const used = Object.values(library).flatMap(({ uses = [] }) => uses);
  expect(Object.keys(library.general.questions)).toEqual(expect.arrayContaining(used));
});
