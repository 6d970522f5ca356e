import * as fc from "fast-check";
import { expect, test } from "vitest";
import { toBundle } from "../../src/core/publish/toBundle.ts";
import { wordingGaps, repeatedTranslations } from "../../src/core/publish/wording/gaps.ts";
import { finderTexts } from "../../src/core/publish/wording/finderTexts.ts";
import { wordedParts } from "../../src/core/finder/wording.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { undoOrRedo } from "../../src/main/usecases/history.ts";
import { markSteps } from "../../src/main/usecases/flowchart.ts";
import { train } from "../../src/main/usecases/train.ts";
import {
  acceptWording,
  forgetUnusedWords,
  listWording,
  reword,
  setLanguages,
  setPicture,
  translate,
  wordingAt,
} from "../../src/main/usecases/wording.ts";
import { walk } from "../../src/walk/walk.ts";
import { gearShop } from "../support/gearShop.ts";
import { importTables, quietly, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import { lineSaying, PARTY, picturedTents, readAfter, SEASON, undoSteps, WINTER } from "../support/wording.ts";

const gapsOf = (path, kind) => wordingGaps(openFinder({ path })).filter((gap) => gap.kind === kind);
const stepAfter = ({ bundle, fit }, replies) => fit.steps[walk(bundle, replies).path.at(-1)].id;
const inFrench = (spot, source, text) => ({ spot, language: "fr", source, text });
const fileOf = (filler) => ({ file: `data:image/webp;base64,${filler.repeat(14_000)}` });

test("a step's own words come before the question's, and a gap falls back to the first language", async () => {
  const finder = await picturedTents();
  const { path } = finder;
  const here = { ...PARTY, step: stepAfter(finder, [[2]]) };
  setLanguages({ path }, ["en", "fr"]);
  reword({ path }, { spot: PARTY, text: "Who is coming?" });
  reword({ path }, { spot: { ...PARTY, part: "help" }, text: "Count the dog" });
  reword({ path }, { spot: here, text: "Who braves the snow?" });
  reword({ path }, { spot: { ...here, part: "answer", answer: "is:solo" }, text: "__proto__" });
  translate({ path }, [inFrench(PARTY, "Who is coming?", "Qui vient ?")]);

  expect(readAfter(path, [[0]], "fr")).toEqual({
    text: "Qui vient ?",
    help: "Count the dog",
    labels: ["Family", "Solo"],
  });
  expect(readAfter(path, [[2]], "fr")).toEqual({
    text: "Who braves the snow?",
    help: "Count the dog",
    labels: ["Family", "__proto__"],
  });
  translate({ path }, [inFrench(here, "Who braves the snow?", "Qui brave la neige ?")]);
  expect(readAfter(path, [[2]], "fr").text).toBe("Qui brave la neige ?");
  expect(wordedParts(openFinder({ path }).curation)).toEqual({
    steps: [here.step],
    answers: [["shopper:party", "is:solo"]],
  });
  expect(JSON.stringify(openFinder({ path }).bundle)).not.toMatch(/shopper:|is:solo/);

  reword({ path }, { spot: here, text: "" });
  expect([readAfter(path, [[2]]).text, readAfter(path, [[2]], "fr").text]).toEqual(["Who is coming?", "Qui vient ?"]);
});

test("a guess from a column's name is a gap until it is worded or accepted", async () => {
  const finder = await picturedTents();
  const { path } = finder;
  expect(gapsOf(path, "unworded")).toMatchObject([
    { message: "“What is your season?” is still worded by Asktree.", step: finder.fit.steps[0].id },
    { message: expect.stringContaining("party") },
  ]);
  reword({ path }, { spot: SEASON, text: "When do you camp?" });
  acceptWording({ path }, ["What is your party?"]);
  expect(wordingGaps(openFinder({ path }))).toEqual([]);
});

test("what follows Not sure can be worded from its step", async () => {
  const { path, fit } = await picturedTents();
  const [, fallback] = wordingAt({ path }, fit.steps[0].id).screens;
  reword({ path }, { spot: fallback.here[0].spot, text: "Then tell us this" });
  expect(readAfter(path, [null]).text).toBe("Then tell us this");
});

test("a translation is out of date once its source changes, and returns with its language", async () => {
  const { path } = await picturedTents();
  setLanguages({ path }, ["en", "FR"]);
  translate({ path }, [inFrench(WINTER, "Winter", "Hiver")]);
  reword({ path }, { spot: WINTER, text: "Snow" });
  expect(lineSaying(path, "Snow").translations).toEqual({ fr: { text: "Hiver", was: "Winter" } });
  expect(gapsOf(path, "outdated")).toMatchObject([{ language: "fr" }]);
  translate({ path }, [inFrench(WINTER, "Snow", "Neige")]);
  expect(gapsOf(path, "outdated")).toEqual([]);

  setLanguages({ path }, ["en"]);
  expect(JSON.stringify(openFinder({ path }).bundle)).not.toContain("Neige");
  setLanguages({ path }, ["en", "fr"]);
  expect(readAfter(path, [], "fr").labels).toEqual(["Monsoon", "Summer", "Neige"]);
  translate({ path }, [inFrench(WINTER, "Snow", "")]);
  expect(lineSaying(path, "Snow").translations).toEqual({});
  expect(() => setLanguages({ path }, ["en", "en"])).toThrow("already");
  expect(() => setLanguages({ path }, ["en", "constructor"])).toThrow("not a language");
});

test("one question with two learned texts has a line and a translation for each", async () => {
  const { fit, curation, storefront, bundle } = await picturedTents();
  const twice = structuredClone(fit);
  const { screen } = twice.steps[walk(bundle, [[2]]).path.at(-1)];
  screen.question = twice.questions.push({ ...twice.questions[screen.question], text: "How many?" }) - 1;
  const custom = { ...curation, languages: ["en", "fr"], translations: [inFrench(PARTY, "How many?", "Combien ?")] };
  const { lines } = finderTexts({
    fit: twice,
    curation: custom,
    storefront,
    bundle: toBundle(twice, custom, storefront),
  });
  expect(
    lines
      .filter(({ spot }) => spot.question === PARTY.question)
      .map(({ text, translations }) => [text, translations.fr]),
  ).toEqual([
    ["What is your party?", undefined],
    ["How many?", { text: "Combien ?" }],
    ["", undefined],
    ["Family", undefined],
    ["Solo", undefined],
  ]);
});

test("writing in Dutch makes the widget's English a gap, and English a language that is ready", async () => {
  const { path } = await picturedTents();
  setLanguages({ path }, ["nl", "en", "it"]);
  reword({ path }, { spot: { part: "widget", name: "back" }, text: "Terug" });
  expect(gapsOf(path, "unworded").at(-1).message).toMatch(/of the widget are not yet in Dutch/);
  expect(openFinder({ path }).bundle.look.texts).toEqual({
    nl: { back: "Terug" },
    it: { back: "Terug" },
  });
  expect(() => reword({ path }, { spot: { part: "widget", name: "question" }, text: "Frage {Nummer}" })).toThrow(
    "Write {number}",
  );
});

test("words translated once can fill the gaps that repeat them", async () => {
  const { path } = await picturedTents({ method: "paper" });
  setLanguages({ path }, ["en", "fr"]);
  translate({ path }, [inFrench(lineSaying(path, "Yes").spot, "Yes", "Oui")]);
  translate({ path }, repeatedTranslations(listWording({ path }).lines, ["fr"]));
  expect(readAfter(path, [[1]], "fr").labels).toEqual(["Oui", "No"]);
});

test("a bundle holds each picture once, and files only up to the limit", async () => {
  const { path } = await picturedTents();
  const answer = (id) => ({ ...WINTER, answer: `is:${id}` });
  setPicture({ path }, answer("winter"), fileOf("A"));
  setPicture({ path }, answer("monsoon"), fileOf("A"));
  setPicture({ path }, answer("summer"), { product: "summer-solo" });
  expect(readAfter(path, []).pictures).toEqual([fileOf("A").file, "/tents/summer-solo.png", fileOf("A").file]);
  expect(openFinder({ path }).bundle.pictures).toHaveLength(2);
  for (const letter of "BCDEFGHIJKLMN") setPicture({ path }, answer(letter), fileOf(letter));
  expect(() => setPicture({ path }, answer("more"), fileOf("Z"))).toThrow("200 kB together");
});

test("words and pictures for what is gone stay out of the bundle, and are reported and kept until they are deleted", async () => {
  const { path } = await picturedTents();
  reword({ path }, { spot: SEASON, text: "When do you camp?" });
  reword({ path }, { spot: { ...WINTER, answer: "is:spring" }, text: "In bloom" });
  reword({ path }, { spot: { ...SEASON, step: "gone" }, text: "And when?" });
  setPicture({ path }, WINTER, { product: "winter-solo" });
  importTables(path, {
    products: tentShop().products.map((product) => ({
      ...product,
      image: `/tents/${product.product_id}.png`,
      status: product.product_id === "winter-solo" ? "draft" : "active",
    })),
  });
  await train({ path }, quietly);
  expect(JSON.stringify(openFinder({ path }).bundle)).not.toMatch(/winter-solo|In bloom|And when/);
  expect(listWording({ path }).unused).toEqual(["“In bloom”", "“And when?”", "The picture of the product winter-solo"]);
  expect(gapsOf(path, "unused")).toHaveLength(1);
  forgetUnusedWords({ path });
  expect([listWording({ path }).unused, readAfter(path, []).text]).toEqual([[], "When do you camp?"]);
});

test("an answer that nothing on sale fits takes its translation and picture out of the bundle", async () => {
  const { path } = await trained({ products: gearShop().products });
  const { spot } = lineSaying(path, "Wax");
  setLanguages({ path }, ["en", "fr"]);
  translate({ path }, [inFrench(spot, "Wax", "Paraffine")]);
  setPicture({ path }, spot, { address: "/paraffine.png" });
  expect(JSON.stringify(openFinder({ path }).bundle)).toMatch(/Paraffine.*paraffine.png/);
  importTables(path, { products: gearShop(60, 1, ["Jackets", "Boards"]).products });
  expect(JSON.stringify(openFinder({ path }).bundle)).not.toMatch(/paraffine/i);
});

test("the words of a pruned step are asleep, not gone", async () => {
  const finder = await picturedTents();
  const { path } = finder;
  const step = stepAfter(finder, [[2]]);
  reword({ path }, { spot: { ...PARTY, step }, text: "Who braves the snow?" });
  markSteps({ path }, { kind: "prune", step });
  expect(JSON.stringify(openFinder({ path }).bundle)).not.toContain("braves");
  forgetUnusedWords({ path });
  await train({ path }, quietly);
  markSteps({ path }, { kind: "restore", step });
  expect(readAfter(path, [[2]]).text).toBe("Who braves the snow?");
});

test("after any rewordings a shopper reads the latest, and undoing them gives back the same bundle", async () => {
  const finder = await picturedTents();
  const { path, bundle } = finder;
  const here = { ...PARTY, step: stepAfter(finder, [[2]]) };
  const edit = fc.record({
    spot: fc.constantFrom(PARTY, here, WINTER),
    text: fc.constantFrom("", "constructor", "<b>&"),
  });
  await fc.assert(
    fc.property(fc.array(edit, { maxLength: 6 }), (edits) => {
      const before = undoSteps(path);
      for (const written of edits) reword({ path }, written);
      const latest = (spot) => edits.findLast((written) => written.spot === spot)?.text;
      expect(readAfter(path, [[2]]).text).toBe(latest(here) || latest(PARTY) || "What is your party?");
      expect(readAfter(path, []).labels[2]).toBe(latest(WINTER) || "Winter");
      while (undoSteps(path) > before) undoOrRedo({ path }, "undo");
      expect(openFinder({ path }).bundle).toEqual(bundle);
    }),
    { numRuns: 15 },
  );
});
