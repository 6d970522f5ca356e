import * as fc from "fast-check";
import { expect, test } from "vitest";
import { boughtTogether } from "../../src/core/cases/boughtTogether.ts";
import { listsWriter } from "../../src/core/cases/lists.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { publishedFinder } from "../../src/main/usecases/publish.ts";
import { saveRule } from "../../src/main/usecases/rules.ts";
import { labelsOn } from "../../src/walk/bundle.ts";
import { goesWellWith, moreLikeThis } from "../../src/walk/companions.ts";
import { allowedBy, isFilter } from "../../src/walk/fitting.ts";
import { relaxations } from "../../src/walk/relax.ts";
import { advance, openPlaces, start, walk } from "../../src/walk/walk.ts";
import { gearShop } from "../support/gearShop.ts";
import { trained } from "../support/project.ts";
import { bikeShop } from "./shop.ts";

const BIKES = { covers: { attribute: "type", values: ["Bike"] } };
const published = (path) => publishedFinder({ path }).bundle;
const placeOf = (bundle, id) => bundle.products.findIndex((product) => product.id === id);
const bagOf = (bundle, id, position = start(bundle)) =>
  goesWellWith(bundle, placeOf(bundle, id), position).map(({ product }) => product.id);

test("a pair is only ever shown if five different shoppers bought it", async () => {
  const orders = fc.array(fc.tuple(fc.integer({ min: -1, max: 6 }), fc.subarray(range(4))), {
    maxLength: 40,
    size: "max",
  });
  await fc.assert(
    fc.property(orders, (all) => {
      const bags = listsWriter();
      for (const [, bag] of all) bags.push(bag);
      const bagFor = boughtTogether(
        { products: range(4) },
        { ids: all, shoppers: all.map(([shopper]) => shopper), bags: bags.finish() },
        () => true,
      );
      for (const product of range(4)) {
        const buyers = (other) =>
          new Set(
            all.flatMap(([shopper, bag], at) =>
              bag.includes(product) && bag.includes(other) ? [shopper < 0 ? `guest ${at}` : shopper] : [],
            ),
          );
        expect(new Set(bagFor(product))).toEqual(
          new Set(range(4).filter((other) => other !== product && buyers(other).size >= 5)),
        );
      }
    }),
  );
});

test("companions come from outside the finder, and carry nothing of a shopper, a rare pair or a product off sale", async () => {
  const shop = bikeShop();
  const pairs = (other, shoppers) =>
    shoppers.flatMap((shopper_id, at) =>
      ["summit", other].map((product_id) => ({ order_id: `${other}${at}`, shopper_id, product_id })),
    );
  const { path } = await trained(
    {
      ...shop,
      products: [...shop.products, { product_id: "secret", name: "Secret", type: "Pump", stock: 0 }],
      orders: [
        ...shop.orders,
        ...pairs("bell", ["s1", "s2", "s3", "s4", "s4", "s4"]),
        ...pairs("secret", ["s1", "s2", "s3", "s4", "s5"]),
      ],
    },
    BIKES,
  );
  const bundle = published(path);
  expect(goesWellWith(bundle, placeOf(bundle, "ridge"), start(bundle))).toEqual([
    { product: { id: "helmet", name: "helmet <b>" }, price: 60 },
  ]);
  expect(bagOf(bundle, "summit")).toEqual([]);
  expect(JSON.stringify(bundle.companions)).not.toMatch(/bell|secret|ridge-old|"[so]\d|hills/i);
});

test("the rules hold for companions: in the whole finder, and after an answer", async () => {
  const { path, fit } = await trained(bikeShop(), BIKES);
  const question = fit.questions.find(({ id }) => id === "shopper:terrain");
  saveRule({ path }, { action: "exclude", place: "finder", conditions: [{ products: ["helmet"] }] });
  // Every bike meets it, so the finder itself has no use for this rule.
  saveRule(
    { path },
    {
      action: "require",
      place: { question: question.id, answer: "is:town" },
      conditions: [{ field: "variant price", from: 100 }],
    },
  );
  const bundle = published(path);
  const answering = (label) => {
    let position = start(bundle);
    while (isFilter(bundle, position.pending[0])) position = advance(bundle, position, null);
    return advance(bundle, position, [labelsOn(bundle, position.pending[0]).indexOf(label)]);
  };
  expect(JSON.stringify(bundle)).not.toContain("helmet");
  expect(bundle.companions.limited).toEqual(["lock"]);
  expect([bagOf(bundle, "plaza", answering("Hills")), bagOf(bundle, "plaza", answering("Town"))]).toEqual([
    ["lock"],
    [],
  ]);
});

test("a catalog with no history has products alike, of one type, and 500 of them add little", async () => {
  const { products, variants } = gearShop(500);
  const bundle = published((await trained({ products })).path);
  const typeOf = new Map(variants.map(({ id, type }) => [id, type]));
  const { offers } = start(bundle);
  for (const product of range(20)) {
    const types = moreLikeThis(bundle, product, offers).map((other) => typeOf.get(other.product.id));
    expect(types).toEqual(Array(6).fill(typeOf.get(bundle.products[product].id)));
  }
  expect(moreLikeThis(bundle, 0, [])).toEqual([]);
  expect(JSON.stringify(bundle.companions).length).toBeLessThan(13_000);
});

test("when the stock runs out, the fewest filters are dropped, and the rules stay", async () => {
  const { path } = await trained({ products: gearShop(120).products });
  saveRule({ path }, { action: "require", place: "finder", conditions: [{ field: "variant price", from: 100 }] });
  const bundle = published(path);
  const replies = [];
  for (let here = start(bundle); here.pending.length > 0; here = walk(bundle, replies))
    replies.push([openPlaces(bundle, here)[0]]);
  const position = walk(bundle, replies);
  expect(relaxations(bundle, position)).toEqual([]);

  const ways = relaxations(bundle, position, (offer) => !position.offers.includes(offer));
  expect(ways[0].dropped).toHaveLength(1);
  for (const {
    dropped,
    position: { offers },
  } of ways) {
    expect(offers.filter((offer) => position.offers.includes(offer) || bundle.offers[offer].price < 100)).toEqual([]);
    position.turns.forEach(({ screen, reply }, turn) =>
      expect(allowedBy(bundle, offers, screen, reply[0])).toEqual(dropped.includes(turn) ? [] : offers),
    );
  }
});

test("a product that sells too seldom gets what five shoppers bought with three or more of its type", async () => {
  const { products } = bikeShop();
  const bought = {
    bell: ["ridge s1", "ridge s2", "plaza s3", "plaza s4", "ridge-old s5"],
    helmet: ["ridge s1", "ridge s2", "plaza s3", "plaza s4", "ridge-old s1"],
    lock: ["ridge s1", "ridge s2", "plaza s3", "plaza s4", "plaza s5"],
  };
  const orders = Object.entries(bought).flatMap(([extra, sales]) =>
    sales.flatMap((sale, at) => {
      const [bike, shopper_id] = sale.split(" ");
      return [bike, extra].map((product_id) => ({ order_id: extra + at, shopper_id, product_id }));
    }),
  );
  expect(bagOf(published((await trained({ products, orders }, BIKES)).path), "summit")).toEqual(["bell"]);
});
