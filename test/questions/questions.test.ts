import * as fc from "fast-check";
import { expect, test } from "vitest";
import { inferType } from "../../src/core/shop/attribute.ts";
import { columnOf } from "../../src/core/shop/column.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { questionFrom } from "../../src/core/questions/candidates.ts";
import { answerReader } from "../../src/core/questions/answerReader.ts";

const times = (count, cells) => range(count).flatMap(() => cells);
const labels = (question) => question.answers.map(({ label }) => label);

function ask(name, cells) {
  const column = columnOf(name, cells);
  return questionFrom({ ...column, type: inferType(column) }, { before: "$", after: "" });
}

test.each([
  ["yes-no", ["Yes", "ja", "FALSE", "", "?"]],
  ["number", ["12 kg", "9.5 kg", "3", "n/a"]],
  ["category", ["500 g", "2 kg"]],
  ["category", ["01234", "01235"]],
  ["list", ["red|blue", "green"]],
  ["text", ["It kept the rain out for a whole week in the hills, and packed down small afterwards."]],
  ["text", range(40).map((index) => `serial-${index}`)],
  ["empty", ["", "-"]],
])("a column is %s: %j", (type, cells) => {
  expect(inferType(columnOf("x", cells))).toBe(type);
});

test("number ranges have round edges, in the column's unit or the shop's currency", () => {
  expect(
    labels(
      ask(
        "budget",
        range(2400).map((index) => String(index + 37)),
      ),
    ),
  ).toEqual([
    "Under $500",
    "$500 to $999",
    "$1,000 to $1,499",
    "$1,500 to $1,799",
    "$1,800 to $1,999",
    "$2,000 or more",
  ]);
  expect(
    labels(
      ask(
        "load",
        range(500).map((index) => `${index / 100} kg`),
      ),
    )[1],
  ).toBe("1 to under 2 kg");
  expect(
    labels(
      ask(
        "born",
        range(500).map((index) => String(1950 + (index % 50))),
      ),
    )[0],
  ).toBe("Before 1960");
  expect(labels(ask("children", times(9, ["0", "1", "2"])))).toEqual(["0", "1", "2"]);
});

test("every number falls in one range, and every range holds at least five shoppers", async () => {
  const amount = fc.oneof(
    fc.integer({ min: -5, max: 12 }),
    fc.integer({ min: -1e6, max: 1e6 }).map((whole) => whole / 100),
  );
  await fc.assert(
    fc.property(fc.array(amount, { minLength: 20, maxLength: 200, size: "max" }), (amounts) => {
      const question = ask("x", amounts.map(String));
      fc.pre(question !== undefined);
      const given = amounts.flatMap((each) => answerReader(question)(String(each)));
      const sizes = question.answers.map((_, answer) => given.filter((each) => each === answer).length);
      expect(sizes.reduce((a, b) => a + b)).toBe(amounts.length);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(5);
      expect(new Set(labels(question)).size).toBe(sizes.length);
    }),
  );
});

test("a category has at most twelve answers, whatever the case of its cells, and the rest are something else", () => {
  const question = ask("town", [
    ...times(9, ["Leeds", "Leeds", "LEEDS"]),
    ...times(
      6,
      range(20).map((index) => `Town ${index}`),
    ),
  ]);
  expect(labels(question)).toHaveLength(12);
  const labelFor = (cell) => answerReader(question)(cell)?.map((answer) => labels(question)[answer]);
  expect(["leeds", "Unheard of", ""].map(labelFor)).toEqual([["Leeds"], ["Something else"], undefined]);
});

test("ids do not depend on spelling or on how common an answer is", () => {
  const ids = ({ id, answers }) => [id, ...answers.map((answer) => answer.id)];
  expect(ids(ask("Skin Type", times(5, ["OILY", "Dry", "Dry"])))).toEqual(
    ids(ask("skin_type", times(5, ["oily", "oily", "dry"]))),
  );
});

test("a list is tick-any, where an empty cell is not sure and other items tick nothing", () => {
  const question = ask("Which do you carry?", times(5, ["laptop|dog", "laptop"]));
  expect(question).toMatchObject({ kind: "tick-any", text: "Which do you carry?" });
  expect(["Dog | Laptop", "piano", ""].map(answerReader(question))).toEqual([[0, 1], [], null]);
});
