import { expect, test } from "vitest";
import { pathTable } from "../../src/core/analysis/explain/allPaths.ts";
import { searchPaths } from "../../src/core/analysis/explain/searchPaths.ts";
import { answerTexts } from "../../src/core/analysis/explain/answerTexts.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { findProducts, productReach, replayShopper } from "../../src/main/usecases/insight.ts";
import { train } from "../../src/main/usecases/train.ts";
import { rank } from "../../src/walk/rank.ts";
import { advance, start, walk } from "../../src/walk/walk.ts";
import { gearShop } from "../support/gearShop.ts";
import { importTables, quietly, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import { tentFinder, tickingBundle, withRules } from "./finders.ts";

const tent = (product_id, more) => ({ product_id, name: product_id, made_for: "none", sleeps: "none", ...more });
const bestFound = ({ endings }) => Math.min(...endings.map(({ place }) => place));

/** Each product's best place over every way of ticking the boxes. */
function bestPlaces(bundle) {
  const best = bundle.products.map(() => Infinity);
  const visit = (position) => {
    const places = position.pending[0]?.answers;
    if (!places)
      return rank(bundle, position, Infinity).forEach(
        (product, place) => (best[product] = Math.min(best[product], place + 1)),
      );
    for (const ticks of range(2 ** places.length))
      visit(
        advance(
          bundle,
          position,
          places.filter((place) => (ticks >> place) & 1),
        ),
      );
    return visit(advance(bundle, position, null));
  };
  visit(start(bundle));
  return best;
}

test("an exhaustive search finds each product's best place", () => {
  const bundle = tickingBundle(1, 2, 4, 20);
  const searches = range(20).map((product) => searchPaths(bundle, product, 1));
  expect(searches.every(({ exhaustive }) => exhaustive)).toBe(true);
  expect(searches.map(bestFound)).toEqual(bestPlaces(bundle));
});

test("a search that cannot try everything says so, and comes within a place of the best", () => {
  const bundle = tickingBundle(2, 2, 7, 20);
  bestPlaces(bundle).forEach((best, product) => {
    const search = searchPaths(bundle, product, 1);
    expect(search.exhaustive).toBe(false);
    expect([0, 1]).toContain(bestFound(search) - best);
  });
});

test("every listed path puts the product where it says", async () => {
  const { path, bundle } = await trained({ products: gearShop(18).products });
  const ways = bundle.products.flatMap(({ id }, product) =>
    productReach({ path, product: id }).ways.map((way) => ({ ...way, product })),
  );
  expect(ways.length).toBeGreaterThan(bundle.products.length);
  for (const { replies, place, product } of ways) {
    const position = walk(bundle, replies);
    expect([position.pending, rank(bundle, position, 4)[place - 1]]).toEqual([[], product]);
  }
});

test("says why a product is not on sale, or is outside the finder", async () => {
  const item = (Handle, Type, Status, stock) => ({
    Handle,
    Title: Handle,
    Type,
    Status,
    "Variant Price": "5",
    "Variant Inventory Tracker": "shopify",
    "Variant Inventory Qty": stock,
    "Variant Inventory Policy": "deny",
  });
  const { path } = await trained({
    products: [
      item("cap", "Hat", "active", 1),
      item("fez", "Hat", "draft", 1),
      item("beret", "Hat", "active", 0),
      item("tote", "Bag", "active", 1),
    ],
  });
  await train({ path, covers: { attribute: "Type", values: ["Hat"] } }, quietly);
  const kinds = (product) => productReach({ path, product }).obstacles.map(({ kind }) => kind);
  expect(["cap", "fez", "beret", "tote"].map(kinds)).toEqual([[], ["draft"], ["sold out"], ["outside"]]);
  expect(() => kinds("__proto__")).toThrow("No product has the id");
});

test("a product imported since training is said to be, and can be found", async () => {
  const { path } = await tentFinder();
  importTables(path, { products: [...tentShop().products, tent("zz-new")] });
  const { obstacles, exhaustive } = productReach({ path, product: "zz-new" });
  expect([obstacles, exhaustive]).toEqual([[{ kind: "new" }], true]);
  expect(findProducts({ path, search: "NÉW zz" }).products.map(({ id }) => id)).toEqual(["zz-new"]);
});

test("names the rule that removes or buries a product, wherever it stands", async () => {
  const { path, fit } = await tentFinder();
  const conditions = [{ products: ["winter-solo"] }];
  const outcome = (place, action) => {
    withRules(path, [{ place, action, conditions }]);
    const { obstacles, found, nearest } = productReach({ path, product: "winter-solo" });
    return [found, nearest?.place, ...obstacles.map(({ kind, sentence }) => sentence ?? kind)];
  };
  expect(outcome("finder", "exclude")).toEqual([0, undefined, "Never show winter solo tent"]);
  expect(outcome({ step: fit.steps[0].id }, "exclude")).toEqual([0, undefined, "Never show winter solo tent"]);
  expect(outcome("finder", "bury")).toEqual([0, 6, "Show last: winter solo tent"]);
});

test("a product that is always outranked has its best place, and the answers that give it", async () => {
  const { products, ...rest } = tentShop();
  const { path, bundle } = await trained({
    ...rest,
    products: [...products, ...range(8).map((index) => tent(`unsold-${index}`))],
  });
  const { obstacles, ways, nearest } = productReach({ path, product: "unsold-7" });
  expect([obstacles, ways]).toEqual([[], []]);
  expect(nearest.place).toBeGreaterThan(4);
  expect(bundle.products[rank(bundle, walk(bundle, nearest.replies), Infinity)[nearest.place - 1]].id).toBe("unsold-7");
});

test("names the filter that no answer gets a product past", async () => {
  const products = range(40).map((index) => ({
    product_id: `p${index}`,
    name: `P${index}`,
    material: index ? ["Oak", "Steel"][index % 2] : "",
  }));
  const { path, bundle } = await trained({ products });
  expect(productReach({ path, product: "p0" }).obstacles).toEqual([
    { kind: "filter", question: bundle.questions[0].text },
  ]);
  expect(productReach({ path, product: "p1" }).obstacles).toEqual([]);
});

test("a replay gives the shopper's answers, and the chosen product's place in both lists", async () => {
  const { path, bundle, fit } = await tentFinder();
  const { shoppers, reviews } = tentShop();
  const sales = Map.groupBy(reviews, ({ product_id }) => product_id);
  const step = bundle.steps[0].next[1];
  const seen = [];
  for (const _ of range(10)) {
    const replay = replayShopper({ path, shopper: { step: fit.steps[step].id, after: seen.at(-1) } });
    const row = Number(replay.id.slice(1));
    const position = walk(bundle, replay.replies);
    const [{ id, place, bestSellerPlace }] = replay.chosen;
    expect(position.path).toContain(step);
    expect([answerTexts(bundle, position)[0].answer.toLowerCase(), id]).toEqual([
      shoppers[row].season,
      reviews[row].product_id,
    ]);
    expect(bundle.products[rank(bundle, position, 6)[place - 1]].id).toBe(id);
    expect(bestSellerPlace).toBe(
      1 +
        [...sales].filter(
          ([other, { length }]) => length > sales.get(id).length || (length === sales.get(id).length && other < id),
        ).length,
    );
    expect(replayShopper({ path, shopper: { id: replay.id } })).toEqual(replay);
    seen.push(replay.id);
  }
  expect(new Set(seen).size).toBe(10);
  expect(() => replayShopper({ path, shopper: { id: "nobody" } })).toThrow('No shopper has the id or email "nobody"');
});

test("a replay takes the type from what was chosen, and no other filter's answer", async () => {
  const { products } = gearShop();
  const orders = range(300).map((order) => ({ order_id: `o${order}`, product_id: `item-${order % 60}` }));
  const { path, bundle, fit } = await trained({ products, orders });
  const { typed, replies, chosen, offered } = replayShopper({
    path,
    shopper: { step: fit.steps[bundle.steps[0].next[0]].id },
  });
  expect([
    typed,
    answerTexts(bundle, walk(bundle, replies))[0].answer,
    replies.length > 1,
    replies.slice(1).some(Boolean),
  ]).toEqual([true, bundle.questions[bundle.steps[0].screen.question].answers[0].label, true, false]);
  expect(walk(bundle, replies).pending).toEqual([]);
  expect(Math.max(chosen[0].place, chosen[0].bestSellerPlace)).toBeLessThanOrEqual(offered);
});

test("the table of paths lists each box alone and none, and past its limit the branches", async () => {
  const { by, rows } = pathTable(tickingBundle(1, 2, 2, 6), undefined, quietly);
  const answers = ["Box 0", "Box 1", "None of these"];
  expect([by, ...rows.slice(1).map((row) => [row[2], row[4]])]).toEqual([
    "answer",
    ...answers.flatMap((first) => answers.map((second) => [first, second])),
  ]);

  const { bundle, fit } = await tentFinder();
  const whole = pathTable(bundle, fit, quietly).rows.length - 1;
  const short = pathTable(bundle, fit, quietly, whole - 1);
  expect([short.by, short.rows.length - 1]).toEqual(["branch", bundle.steps.filter(({ screen }) => !screen).length]);
  expect(() => pathTable(bundle, fit, quietly, 2)).toThrow("more than 2 paths");
});
