import * as fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/core/lib/inputError.ts";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { historyOf, undoOrRedo } from "../../src/main/usecases/history.ts";
import { answersAtStep, questionsAtStep } from "../../src/main/usecases/flowchart.ts";
import { train } from "../../src/main/usecases/train.ts";
import { rank } from "../../src/walk/rank.ts";
import { advance, openPlaces, start } from "../../src/walk/walk.ts";
import { gearShop } from "../support/gearShop.ts";
import { quietly, trained } from "../support/project.ts";
import { edit, stepsAt } from "../support/flowchartEdits.ts";
import { tentShop } from "../support/tentShop.ts";

const KINDS = `prune restore lock unlock swap swap insert insert own remove grow regrow merge split drop add order edges
  separate separate join ban train`.split(/\s+/);

/** A made-up shop with filters, a number, a list and a category to ask about. */
function mixedShop() {
  const random = seededRandom(3);
  const { products, variants } = gearShop(24);
  const shoppers = Array.from({ length: 500 }, (_, index) => ({
    shopper_id: `s${index}`,
    age: 18 + Math.floor(50 * random()),
    level: pick(random, ["new", "keen", "expert"]),
    loves: ["park", "powder", "piste", "touring"].filter(() => random() < 0.4).join("|"),
  }));
  const reviews = shoppers.map(({ shopper_id, age, loves }) => ({
    shopper_id,
    product_id: pick(
      random,
      variants.filter((_, at) => at < variants.length / 2 === age < 40 && at % 5 < 2 === loves.includes("park")),
    ).id,
  }));
  return { products, shoppers, reviews };
}

const SHOPS = [
  ["filters and needs", mixedShop(), {}],
  ["learned questions", tentShop(400), {}],
  ["the paper's method", mixedShop(), { method: "paper", maxQuestions: 2, prune: false }],
];

async function anyEdit(path, kind, [a, b, c]) {
  const nth = (list, at) => list[at % list.length];
  const step = nth(stepsAt(path), a);
  if (kind === "train") return train({ path }, quietly);
  if (kind === "own") {
    const question = { text: `Own ${b % 3}`, kind: nth(["pick-one", "tick-any"], c), answers: ["A", "B", "C"] };
    return edit(path, step, nth(["swap", "insert"], b), { question });
  }
  if (kind === "swap" || kind === "insert") {
    const { learned, filters, own } = await questionsAtStep({ path, step: step.id }, quietly);
    const options = [...learned, ...filters, ...own];
    return edit(path, step, kind, { question: nth(options, b)?.id ?? "none" });
  }
  const { exits = [], spare = [], subjects = ["none"] } = (await answersAtStep({ path, step: step.id }, quietly)) ?? {};
  const ids = [...new Set([nth(exits, b), nth(exits, b + (c % 3))].map((exit) => exit?.id ?? "none"))].toReversed();
  const edges = [1 + (b % 60), 2 + (b % 60) + (c % 300)];
  return edit(path, step, kind, {
    answers: ids,
    exits: ids,
    answer: nth(spare, b)?.id ?? "D",
    edges,
    question: nth(subjects, b),
  });
}

function expectValid({ whole }) {
  const { steps, questions, productIds } = whole;
  expect(new Set(steps.map(({ id }) => id)).size).toBe(steps.length);
  // A tree: each step but the first has one parent.
  expect(steps.flatMap(({ next }) => [...new Set(next)]).toSorted((a, b) => a - b)).toEqual([...steps.keys()].slice(1));
  for (const { screen, next, fallbacks, share } of steps) {
    expect(share).toBeGreaterThanOrEqual(0);
    if (!screen) continue;
    const { filter, kind } = questions[screen.question];
    expect(Object.values(next)).toHaveLength(screen.answers.length + Number(Boolean(filter) || kind === "tick-any"));
    for (const { answers, weights } of filter ? [] : [screen, ...fallbacks])
      expect(weights.filter(Number.isInteger)).toHaveLength(answers.length);
  }
  for (const { evidence = productIds } of questions.flatMap(({ answers }) => answers))
    expect(evidence).toHaveLength(productIds.length);
}

function expectWalkable({ bundle, fit }, random) {
  let position = start(bundle);
  while (position.pending.length > 0)
    position = advance(bundle, position, random() < 0.2 ? null : [pick(random, openPlaces(bundle, position))]);
  expect(rank(bundle, position, 3).length).toBeGreaterThan(0);
  const asked = position.turns.flatMap(({ screen }) => {
    const { id, kind, answers } = fit.questions[screen.question];
    return kind === "tick-any" ? screen.answers.map((answer) => id + answers[answer].id) : id;
  });
  expect(asked).toEqual([...new Set(asked)]);
}

const stateOf = (path) => {
  const { whole, curation, bundle } = openFinder({ path });
  return JSON.stringify({ whole, curation, bundle });
};

test.each(SHOPS)(
  "with %s, any edits leave a valid tree, and undo and redo retrace them exactly",
  async (_, tables, settings) => {
    const { path } = await trained(tables, settings);
    const anEdit = fc.tuple(fc.constantFrom(...KINDS), fc.tuple(fc.nat(1000), fc.nat(1000), fc.nat(1000)));
    let made = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(anEdit, { minLength: 12, maxLength: 20 }), async (edits) => {
        while (historyOf({ path }).undo) undoOrRedo({ path }, "undo");
        const states = [stateOf(path)];
        for (const [kind, numbers] of edits) {
          const refusal = await anyEdit(path, kind, numbers).then(quietly, (error) => error);
          if (refusal && !(refusal instanceof InputError)) throw refusal;
          if (stateOf(path) === states.at(-1)) continue;
          expect(refusal).toBeUndefined();
          states.push(stateOf(path));
          expectValid(openFinder({ path }));
          const random = seededRandom(made++);
          for (let visit = 0; visit < 8; visit++) expectWalkable(openFinder({ path }), random);
        }
        for (const [way, retraced] of [
          ["undo", states.toReversed()],
          ["redo", states],
        ]) {
          for (const state of retraced.slice(1)) {
            undoOrRedo({ path }, way);
            expect(stateOf(path)).toBe(state);
          }
          expect(historyOf({ path })[way]).toBeUndefined();
        }
      }),
      { numRuns: Number(process.env.RUNS ?? 8) },
    );
    expect(made).toBeGreaterThan(20);
  },
);
