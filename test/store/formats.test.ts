import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { listSuccessions } from "../../src/main/usecases/successors.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { train } from "../../src/main/usecases/train.ts";
import { newPath, quietly, visit } from "../support/project.ts";

// The fixture is a made-up tent shop as format 1 saved it. Never write it again: every later version must open it.
test("a project of format 1 opens whole, and keeps her decisions when it learns again", async () => {
  const path = newPath();
  writeFileSync(path, gunzipSync(readFileSync(new URL("../fixtures/format-1.asktree.gz", import.meta.url))));
  expect(summarise(path)).toMatchObject({
    counts: { products: 7, sellable: 6, shoppers: 300, reviews: 300, orders: 1 },
    columns: { shoppers: [{ name: "season" }, { name: "Group size" }] },
    finders: ["Product finder", "Winter"],
  });
  expect(listSuccessions(path).successions).toEqual([{ old: "old", successor: "winter-solo", confirmed: true }]);

  for (const relearn of [false, true]) {
    if (relearn) for (const finder of summarise(path).finders) await train({ path, finder }, quietly);
    const [main, winter] = [openFinder({ path }), openFinder({ path, finder: "Winter" })];
    expect(JSON.stringify(main.bundle.questions)).toMatch(/What is your height\?.*When do you camp\?.*In the snow/);
    expect(visit(main, { season: "winter", party: 5, "filter:height": 180 }).products).toMatchObject({
      0: "winter-family",
      length: 3,
    });
    expect(winter.finder.settings.method).toBe("paper");
    expect(visit(winter, {}).products.toSorted()).toEqual(["winter-family", "winter-solo"]);
  }
});
