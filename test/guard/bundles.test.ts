import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseFinder, view } from "../../src/headless/index.ts";
import { curate, openFinder } from "../../src/main/usecases/finder.ts";
import { codeOf, followCode } from "../../src/walk/resultLink.ts";
import { walk } from "../../src/walk/walk.ts";
import { mangled, PATIENCE, runs } from "../support/fuzzing.ts";
import { gearShop } from "../support/gearShop.ts";
import { trained } from "../support/project.ts";
import { coatFinder, openCoats } from "../widget/coatFinder.ts";

async function gearFinder() {
  const { path } = await trained({ products: gearShop(12).products });
  const rule = { id: "r", place: "finder", action: "exclude", conditions: [{ products: ["item-1"] }] };
  curate({ path }, "Add a rule", () => ({ rules: [rule], languages: ["en", "fr"] }));
  return openFinder({ path }).bundle;
}

test("the headless module walks any data to its end, or refuses it in words", { timeout: PATIENCE }, async () => {
  const bundle = await gearFinder();
  const whole = JSON.stringify(bundle);
  const cut = fc.nat(whole.length).map((length) => ({ json: whole.slice(0, length) }));
  const noise = fc.json().map((json) => ({ json }));
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(fc.oneof({ arbitrary: mangled(bundle), weight: 10 }, cut, noise), fc.nat(), ({ json }, choice) => {
      try {
        const [finder, replies] = [parseFinder(json), []];
        for (let shown; (shown = view(finder, replies).question);) {
          const answer = shown.answers[choice % (shown.answers.length + 1)];
          expect(replies.push(answer ? [answer.place] : null)).toBeLessThan(20);
        }
        outcomes.add("walked");
      } catch (error) {
        if (!error.message.endsWith("or it is damaged.")) throw error;
        outcomes.add("refused");
      }
    }),
    runs(1500),
  );
  expect(outcomes.size).toBe(2);
});

test("any result link leads to a place that the shopper could have reached", { timeout: PATIENCE }, async () => {
  const bundle = coatFinder();
  const code = codeOf(bundle, walk(bundle, [[0], [1], [0, 1], null]).turns);
  const slip = fc.tuple(fc.nat(code.length), fc.nat(4), fc.string({ unit: fc.constantFrom(..."019n_-.e%".split("")) }));
  const link = fc.oneof(
    fc.string({ unit: "binary" }),
    slip.map(([at, cut, put]) => code.slice(0, at) + put + code.slice(at + cut)),
  );
  await fc.assert(
    fc.asyncProperty(link, (text) => {
      const { position } = followCode(bundle, text);
      const replies = position.turns.map(({ reply }) => reply);
      expect(walk(bundle, replies)).toEqual(position);
      expect(position.offers.length).toBeGreaterThan(0);
    }),
    runs(1000),
  );
});

/** Runs in the page. Answers until the results, the polite message or a dead stop, and says which it was. */
async function tryFinder({ json, part, link }) {
  const fileOf = (data) =>
    URL.createObjectURL(new Blob([`document.currentScript.finder = JSON.parse(${JSON.stringify(data)})`]));
  const host = document.createElement("asktree-finder");
  const root = host.shadowRoot;
  const changed = (act) =>
    new Promise((resolve) => {
      new MutationObserver(() => root.querySelector("h2, p") && resolve()).observe(root, {
        childList: true,
        subtree: true,
      });
      setTimeout(resolve, 10_000);
      act();
    });
  history.replaceState(null, "", link ? `#asktree=${link}` : "#");
  document.body.replaceChildren(host);
  await changed(() => host.setAttribute("src", fileOf(part ? JSON.stringify({ ...part, rest: fileOf(json) }) : json)));
  for (let turn = 0; turn < 20; turn++) {
    if (root.textContent.includes("not available")) return "apology";
    const next = root.querySelector("button.answer, button.main");
    if (!next) return root.querySelector("h2") ? "results" : "stop";
    await changed(() => next.click());
  }
  return "circle";
}

test(
  "from any data file, part or link, the widget gives results or its polite message",
  { timeout: PATIENCE },
  async () => {
    const bundle = coatFinder();
    const { page } = await openCoats();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    const code = codeOf(bundle, walk(bundle, [[0], [1]]).turns);
    const link = fc.oneof(fc.constant(""), fc.constantFrom("", code, `${code}&done&words=%E0`), fc.string());
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(mangled(bundle), fc.boolean(), link, async ({ json }, inParts, fragment) => {
        outcomes.add(await page.evaluate(tryFinder, { json, part: inParts && bundle, link: fragment }));
        expect(errors).toEqual([]);
        expect(outcomes).not.toContain("stop");
      }),
      { ...runs(80), examples: [[{ json: JSON.stringify({ ...bundle, belief: 1e9 }) }, false, ""]] },
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(["results", "apology"]));
  },
);
