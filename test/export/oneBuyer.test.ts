import { expect, test } from "vitest";
import { range, sum } from "../../src/core/lib/numbers.ts";
import { seededRandom } from "../../src/core/lib/random.ts";
import { pooled, poolerOf } from "../../src/core/questions/pools.ts";
import { curate } from "../../src/main/usecases/finder.ts";
import { publishedFinder } from "../../src/main/usecases/publish.ts";
import { trained } from "../support/project.ts";

const SKINS = ["dry", "oily"];
const WORDS = ["I have dry skin, and it is soothing.", "I have oily skin, and it is mattifying."];

/**
 * A made-up shop. Its creams sell well; each serum has one buyer, who said `skins[serum]`. The serums also have `guests`
 * orders each, by people of whom nothing is known.
 */
function shopWith(skins, guests = 0) {
  const creams = range(6).map((at) => ({
    product_id: `cream${at}`,
    name: `Face cream ${at}`,
    type: "Moisturiser",
    description: `For ${SKINS[at % 2]} skin.`,
    texture: ["Rich", "Light"][at % 2],
  }));
  const serums = skins.map((_, at) => ({
    product_id: `serum${at}`,
    name: `Serum ${at}`,
    type: "Moisturiser",
    description: at < 2 ? `For ${SKINS[at]} skin.` : "",
    texture: "Runny",
    // Shared with a cream, this would let a fit on attributes single a serum out.
    batch: `b${at}`,
  }));
  const buyers = [
    ...range(240).map((at) => ({ id: `s${at}`, product: `cream${at % 6}`, skin: at % 2 })),
    ...skins.map((skin, at) => ({ id: `lone${at}`, product: `serum${at}`, skin })),
  ];
  const guestOrders = serums.flatMap(({ product_id }) =>
    range(guests).map((at) => ({ order_id: `${product_id}-${at}`, shopper_id: "", product_id })),
  );
  return {
    products: [...creams.map((cream, at) => ({ ...cream, batch: `b${at}` })), ...serums],
    shoppers: buyers.map(({ id, skin }) => ({ shopper_id: id, climate: ["Cold", "Humid"][skin] })),
    reviews: buyers.map(({ id, product, skin }) => ({
      shopper_id: id,
      product_id: product,
      rating: 5,
      text: WORDS[skin],
    })),
    orders: [{ order_id: "first", shopper_id: "s0", product_id: "cream0" }, ...guestOrders],
  };
}

async function bundleOf(tables, method) {
  const { path } = await trained(tables, { method });
  curate({ path }, "Switch everything on", () => ({ extras: { ownWords: true, bags: true } }));
  return publishedFinder({ path }).bundle;
}

/** The same people with the same answers, who bought each other's serums. */
function exchanged(tables, from, to) {
  const other = { [`serum${from}`]: `serum${to}`, [`serum${to}`]: `serum${from}` };
  return {
    ...tables,
    reviews: tables.reviews.map((row) => ({ ...row, product_id: other[row.product_id] ?? row.product_id })),
  };
}

test.each([
  ["evidence", 0],
  ["evidence", 20],
  ["paper", 0],
])("by %s, with %i guests, a bundle is the same whatever a product's one known buyer said", async (method, guests) => {
  const tables = shopWith([0, 1, 0, 1, 0], guests);
  const bundle = await bundleOf(tables, method);
  expect(bundle.questions.length).toBeGreaterThan(0);
  expect(bundle.extras.wordTable.words).toContain("soothing");
  for (const [from, to] of [
    [0, 1],
    [2, 3],
    [3, 4],
  ])
    expect(await bundleOf(exchanged(tables, from, to), method)).toEqual(bundle);
});

test("every product has five shoppers, or is in a pool that has, or has nothing", () => {
  const random = seededRandom(7);
  const below = (limit) => Math.floor(random() * limit);
  for (const size of range(60).map(() => 1 + below(80))) {
    const features = {
      count: 6,
      starts: Int32Array.from(range(size + 1), (product) => 2 * product),
      indexes: Int32Array.from(range(2 * size), (at) => 3 * (at % 2) + below(3)),
      values: Float64Array.from(range(2 * size), () => below(4)),
    };
    const likes = range(below(300)).map(() => [below(1 + below(40)), below(1 + below(size))]);
    const pools = poolerOf(features)((note) => likes.forEach(([shopper, product]) => note(shopper, product)));
    const shoppersOf = (products) =>
      new Set(likes.flatMap(([shopper, liked]) => (products.includes(liked) ? shopper : [])));
    const counts = Float64Array.from(range(size), (product) => shoppersOf([product]).size);
    const result = pooled(counts, pools);

    const members = [...pools.pools.flat(), ...pools.rest];
    expect(new Set(members).size).toBe(members.length);
    for (const pool of pools.pools) {
      expect(shoppersOf(pool).size).toBeGreaterThanOrEqual(5);
      expect(new Set(pool.map((product) => result[product])).size).toBe(1);
      expect(result[pool[0]] * pool.length).toBeCloseTo(sum(pool.map((product) => counts[product])));
    }
    for (const product of range(size).filter((each) => !pools.pools.flat().includes(each)))
      expect(result[product]).toBe(counts[product] >= 5 ? counts[product] : 0);
  }
});
