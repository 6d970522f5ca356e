import * as fc from "fast-check";
import { expect, test } from "vitest";
import { interviewer } from "../../src/core/publish/interview.ts";
import { rangeAnswers } from "../../src/core/questions/ranges.ts";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { checkPersonas } from "../../src/core/analysis/checklist/personas.ts";
import { personaReplies, walkPersona } from "../../src/core/analysis/checklist/personaWalk.ts";
import { readTable } from "../../src/main/sources/files/readTable.ts";
import { curate, openFinder } from "../../src/main/usecases/finder.ts";
import { draftPersona, savePersona } from "../../src/main/usecases/personas.ts";
import { train } from "../../src/main/usecases/train.ts";
import { advance, openPlaces, start, walk } from "../../src/walk/walk.ts";
import { bytesOf } from "../support/files.ts";
import { quietly, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import { anyFinder } from "./anyFinder.ts";
import { ruled } from "./ruled.ts";

async function winterFamily(top, settings) {
  const shop = tentShop();
  const { path, bundle, fit } = await trained(
    { ...shop, shoppers: shop.shoppers.map(({ shopper_id, season, party }) => ({ shopper_id, season, party })) },
    settings,
  );
  const { columns } = readTable({ name: "shopper.csv", bytes: bytesOf([{ season: "winter", party: 4 }]) }, quietly);
  const { turns } = interviewer(bundle, fit.questions, columns)(0);
  const { replies } = draftPersona(
    { path },
    turns.map(({ reply }) => reply),
  );
  savePersona({ path }, { name: "Winter family", replies, top, shows: ["winter-family"], hides: ["summer-solo"] });
  return path;
}

test.each([
  ["evidence", "paper"],
  ["paper", "evidence"],
])("a persona saved under the %s method passes under the %s method", async (before, after) => {
  const path = await winterFamily(2, { method: before });
  expect(checkPersonas(openFinder({ path }))).toMatchObject([{ passed: true, unused: [] }]);
  await train({ path, method: after }, quietly);
  expect(checkPersonas(openFinder({ path }))).toMatchObject([{ passed: true }]);
});

test("a persona's answers are told in today's words", async () => {
  const path = await winterFamily(2);
  const [{ question }] = openFinder({ path }).curation.personas[0].replies;
  curate({ path }, "Reword", () => ({ wording: { [question]: { text: "Reworded?", answers: {} } } }));
  expect(checkPersonas(openFinder({ path }))[0].said[0]).toMatch(/^Reworded\? /);
});

test("a persona that fails says why", async () => {
  const path = await winterFamily(1);
  const failuresUnder = (action, id) =>
    checkPersonas(ruled(path, { place: "finder", action, conditions: [{ products: [id] }] }))[0].failures;
  expect(failuresUnder("pin", "summer-solo")).toEqual([
    "winter family tent is number 2, and should be first.",
    "summer solo tent is number 1, and should not be first.",
  ]);
  expect(failuresUnder("exclude", "winter-family")[0]).toMatch(/^winter family tent is not in the finder/);
  expect(() => savePersona({ path }, { name: "Torn", replies: [], top: 1, shows: ["a"], hides: ["a"] })).toThrow(
    "cannot be",
  );
  expect(() => draftPersona({ path }, [[99]])).toThrow("The finder has changed");
});

/** A finder that asks one question, and what a persona made on another such finder replies to it. */
function asking(answers, kind = "pick-one") {
  const screen = { question: 0, answers: answers.map((_, index) => index), weights: [] };
  const questions = [{ id: "q", text: "Q?", kind, answers }];
  const steps = [
    { screen, next: [...answers, 0].map(() => 1), fallbacks: [] },
    { next: [], fallbacks: [] },
  ];
  return { fit: { questions }, bundle: { questions, steps, offers: [{ product: 0 }] } };
}
const carried = (before, reply, after) =>
  walkPersona(after, personaReplies(before, walk(before.bundle, [reply]).turns)).position.turns[0].reply;
const ranges = (...edges) => asking(rangeAnswers(edges, { unit: { before: "", after: "" } }));
const named = (...ids) => ids.map((id) => ({ id, label: id }));

test("a persona's number is found again when the edges move", () => {
  expect(carried(ranges(500, 1000), [1], ranges(300, 600, 1200))).toEqual([2]);
  expect(carried(ranges(800), [0], ranges(100, 900))).toEqual([1]);
  expect(carried(ranges(800), [1], ranges(700, 5000))).toEqual([1]);
});

test("a persona's answer is found again when it is merged or reordered, and is Not sure when it is gone", () => {
  const merged = asking([...named("c"), { id: "a+b", label: "A or B", parts: named("a", "b") }]);
  expect(carried(asking(named("a", "b", "c")), [0], merged)).toEqual([1]);
  expect(carried(merged, [1], asking(named("c", "b", "a")))).toEqual([1]);
  expect(carried(merged, [0], asking(named("a", "b")))).toBeNull();
});

test("boxes left empty stay so, and a screen of boxes that the persona never saw is Not sure", () => {
  const boxes = (...ids) => asking(named(...ids), "tick-any");
  expect(carried(boxes("a", "b"), [1], boxes("b", "c", "a"))).toEqual([0]);
  expect(carried(boxes("a", "b"), [1], boxes("a", "c"))).toEqual([]);
  expect(carried(boxes("a", "b"), [1], boxes("c", "d"))).toBeNull();
});

test("on the finder that it was made on, a persona takes the very same walk", async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const finder = anyFinder(seed);
      const { bundle } = finder;
      const random = seededRandom(seed);
      let position = start(bundle);
      while (position.pending.length > 0)
        position = advance(
          bundle,
          position,
          pick(random, [null, ...openPlaces(bundle, position).map((place) => [place])]),
        );
      const asked = position.turns.map(({ screen }) => finder.fit.questions[screen.question].id);
      fc.pre(new Set(asked).size === asked.length);
      expect(walkPersona(finder, personaReplies(finder, position.turns)).position.turns).toEqual(position.turns);
    }),
    { numRuns: 200 },
  );
});
