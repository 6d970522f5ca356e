import { expect, test } from "vitest";
import { checklistOf } from "../../src/core/analysis/checklist/checklist.ts";
import { checkPersonas } from "../../src/core/analysis/checklist/personas.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { draftPersona, savePersona } from "../../src/main/usecases/personas.ts";
import { markSteps, reshapeFinder } from "../../src/main/usecases/flowchart.ts";
import { rank } from "../../src/walk/rank.ts";
import { walk } from "../../src/walk/walk.ts";
import { quietly, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import { placeOf, ruled } from "./ruled.ts";

function shownAfter(path, label) {
  const { bundle, fit } = openFinder({ path });
  const { question, answers } = bundle.steps[0].screen;
  const place = answers.findIndex((answer) =>
    fit.questions[question].answers[answer].label.toLowerCase().includes(label),
  );
  return { place, ids: rank(bundle, walk(bundle, [[place]]), Infinity).map((index) => bundle.products[index].id) };
}

const ruleFindings = (path) =>
  checklistOf(openFinder({ path })).flatMap(({ severity, entries }) =>
    entries.flatMap(({ rule }) => (rule ? `${severity}: ${rule.why}` : [])),
  );

test("a rule and a persona follow their answer through a merge, a split and a question inserted above", async () => {
  const finder = await trained(tentShop());
  const { path } = finder;
  const step = finder.fit.steps[0].id;
  const [winter, monsoon] = [placeOf(finder, "winter"), placeOf(finder, "monsoon")];
  const edit = (change) => reshapeFinder({ path, edit: { step, ...change } }, quietly);
  const without = (id) => ({ action: "exclude", conditions: [{ products: [id] }] });
  ruled(path, { place: winter, ...without("winter-solo") });
  const { replies } = draftPersona({ path }, [[shownAfter(path, "winter").place]]);
  savePersona({ path }, { name: "Cold", replies, top: 6, shows: [], hides: ["winter-solo"] });

  await edit({ kind: "merge", answers: [winter.answer, monsoon.answer] });
  expect(shownAfter(path, "monsoon").ids).not.toContain("winter-solo");
  const merged = openFinder({ path })
    .fit.questions.flatMap(({ answers }) => answers)
    .find(({ parts }) => parts);
  ruled(path, { place: { question: winter.question, answer: merged.id }, ...without("summer-solo") });

  await edit({ kind: "split", answers: [merged.id] });
  const solos = (label) =>
    shownAfter(path, label)
      .ids.filter((id) => id.endsWith("solo"))
      .toSorted();
  expect(solos("winter")).toEqual(["monsoon-solo"]);
  expect(solos("monsoon")).toEqual(["monsoon-solo", "winter-solo"]);
  expect(solos("summer")).toHaveLength(3);

  await edit({ kind: "insert", question: { text: "Is it a gift?", answers: ["Yes", "No"], kind: "pick-one" } });
  ruled(path, {
    place: placeOf(openFinder({ path }), "yes"),
    action: "require",
    conditions: [{ field: "sleeps", values: ["family"] }],
  });
  expect([solos("yes").length, solos("no").length]).toEqual([0, 3]);
  expect(checkPersonas(openFinder({ path }))).toMatchObject([{ passed: true, unused: [] }]);
  expect(ruleFindings(path)).toEqual([]);
});

test("a rule on a pruned step sleeps until the step is restored", async () => {
  const { path, fit } = await trained(tentShop());
  ruled(path, { place: { step: fit.steps[1].id }, action: "exclude", conditions: [{ products: ["summer-solo"] }] });
  markSteps({ path }, { kind: "prune", step: fit.steps[0].id });
  expect(ruleFindings(path)).toEqual(["hint: You have pruned its step."]);
  markSteps({ path }, { kind: "restore", step: fit.steps[0].id });
  expect(ruleFindings(path)).toEqual([]);
});

test("a persona fails once its answer is removed, whatever is shown in its place", async () => {
  const finder = await trained(tentShop());
  const { path } = finder;
  const { replies } = draftPersona({ path }, [[shownAfter(path, "winter").place]]);
  savePersona({ path }, { name: "Cold", replies, top: 6, shows: ["winter-solo"], hides: [] });
  const edit = { kind: "drop", step: finder.fit.steps[0].id, answers: [placeOf(finder, "winter").answer] };
  await reshapeFinder({ path, edit }, quietly);
  expect(checkPersonas(openFinder({ path }))).toMatchObject([
    { passed: false, failures: [expect.stringContaining("no longer offered")] },
  ]);
});
