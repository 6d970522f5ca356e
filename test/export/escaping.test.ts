import { runInThisContext } from "node:vm";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { slugOf } from "../../src/core/publish/export/slug.ts";
import { literalOf } from "../../src/main/export/dataFiles.ts";

const long = (item) => fc.array(item, { minLength: 8, maxLength: 30 });
const text = fc.string({ unit: fc.constantFrom("a", "B", " ", "-", "</script>", "$&", "é", "\ud83d", '"', "\\") });
const product = fc.tuple(text, fc.oneof(text, fc.constant("\t")), fc.option(fc.double())).map(([name, end, price]) => {
  const id = name.toLowerCase().replaceAll(/\W+/g, "-") + end;
  return { id, name, url: `/products/${id}`, price: price ?? undefined, ["__proto__"]: { name } };
});

test("whatever JSON holds comes back from its literal, and cannot end a script element", async () => {
  const anything = fc.oneof(fc.jsonValue(), long(product));
  await fc.assert(
    fc.property(anything, (value) => {
      const code = literalOf(value);
      expect(code).not.toMatch(/<\/script|<!--/i);
      expect(runInThisContext(`(${code})`)).toEqual(JSON.parse(JSON.stringify(value)));
    }),
    { numRuns: 500 },
  );
});

test("a finder's name gives a safe file name that no other finder has", async () => {
  const names = [
    "a b",
    "a-b",
    "a  b",
    "../a b",
    "Vélos",
    "Velos",
    "自転車",
    "帽子",
    "con",
    "x".repeat(40),
    "x".repeat(41),
  ];
  expect(new Set(names.map(slugOf)).size).toBe(names.length);
  expect(["Product finder", "NUL"].map(slugOf)).toEqual(["product-finder", expect.stringMatching(/^nul-/)]);
  await fc.assert(
    fc.property(fc.string({ unit: "binary", minLength: 1, maxLength: 300 }), (name) => {
      expect(slugOf(name)).toMatch(/^(?=.{1,32}$)[a-z\d]+(-[a-z\d]+)*$/);
    }),
  );
});
