import { expect, test } from "vitest";
import { sampleShop } from "../../src/core/sample/sampleShop.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { prepareSample } from "../../src/main/usecases/sample.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { newPath, quietly, visit } from "../support/project.ts";

test("the sample's first finder needs no survey, asks for advice, and shows the right bikes", async () => {
  const path = newPath();
  await prepareSample({ path }, quietly);
  expect(summarise(path).columns.shoppers).toEqual([]);

  const finder = openFinder({ path });
  expect(finder.fit.questions.filter(({ source }) => source === "library").map(({ text }) => text)).toEqual(
    expect.arrayContaining(["What kind of riding do you do?", "What matters most on a ride?", "How old is the child?"]),
  );

  const rows = new Map(sampleShop().products.map((row) => [row.product_id, row]));
  const shown = (type, text) => visit(finder, { "filter:type": type, text }).products.map((id) => rows.get(id));
  expect(shown("", "").filter(({ tags }) => tags.includes("accessories"))).toEqual([]);
  for (const [type, text, tag] of [
    ["Bikes", "I commute, and want low maintenance", "commuter"],
    ["Bikes", "Road racing", "race"],
    ["Bikes", "The school run", "cargo"],
    ["Electric bikes", "Singletrack", "mtb"],
    ["Electric bikes", "One that folds, to commute", "folding"],
  ]) {
    const first = shown(type, text).slice(0, 3);
    expect(first.map(({ tags }) => tags)).toEqual(Array(3).fill(expect.stringContaining(tag)));
  }
  expect(shown("Kids' bikes", "Aged 9")[0].description).toContain("ages 8 to 11");
});
