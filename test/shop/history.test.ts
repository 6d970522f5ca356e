import { expect, test } from "vitest";
import { range } from "../../src/core/lib/numbers.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { train } from "../../src/main/usecases/train.ts";
import { projectOf, quietly, trained, visit } from "../support/project.ts";
import { decideSuccession, listSuccessions } from "../../src/main/usecases/catalog.ts";

const sales = (count, product_id, date = "") =>
  range(count).map((index) => ({ order_id: `${product_id}${date}-${index}`, product_id, date }));

test("recent likes weigh more, and one mistyped date does not age the rest", async () => {
  const products = ["faded", "rising", "typo"].map((id) => ({ product_id: id, name: id }));
  const first = async (orders) => visit(await trained({ products, orders }), {}).products[0];
  expect(await first([...sales(120, "faded"), ...sales(80, "rising")])).toBe("faded");
  expect(
    await first([
      ...sales(120, "faded", "2024-06-01"),
      ...sales(80, "rising", "2026-06-01"),
      ...sales(1, "typo", "2062-06-01"),
    ]),
  ).toBe("rising");
});

function modelShop() {
  const catalog = [
    ["old", "Ridge Tent 2025", "archived"],
    ["new", "Ridge Tent 2026", "active"],
    ["two", "Dome 2", "active"],
    ["three", "Dome 3", "active"],
  ];
  return projectOf({
    products: catalog.map(([product_id, name, status]) => ({ product_id, name, status })),
    orders: [...sales(50, "old"), ...sales(20, "two"), ...sales(10, "three")],
  });
}

test("a new model is suggested, and inherits its predecessor's history only once it is confirmed", async () => {
  const path = modelShop();
  const first = async () => {
    await train({ path }, quietly);
    return visit(openFinder({ path }), {}).products[0];
  };
  const [suggested, ...others] = listSuccessions(path).successions;
  expect([suggested, others]).toEqual([{ old: "old", successor: "new", confirmed: false }, []]);
  expect(await first()).toBe("two");

  decideSuccession(path, { ...suggested, confirmed: true });
  expect(await first()).toBe("new");
  decideSuccession(path, { old: "new", successor: "three", confirmed: true });
  expect(await first()).toBe("three");
  expect(() => decideSuccession(path, { old: "three", successor: "old", confirmed: true })).toThrow(
    /its own successor/,
  );

  decideSuccession(path, suggested);
  expect(await first()).toBe("two");
  expect(listSuccessions(path).successions).toHaveLength(1);
});
