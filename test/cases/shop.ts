import { DEFAULT_WEIGHTS, EMPTY_CASE } from "../../src/core/cases/case.ts";
import { consultCases } from "../../src/main/usecases/consultCases.ts";
import { quietly } from "../support/project.ts";

const product = (product_id, type, price, colour, stock = 5) => ({
  product_id,
  name: `${product_id} <b>`,
  type,
  price,
  colour,
  stock,
});

/** A made-up shop in which hill riders buy the Ridge with a helmet, and town riders the Plaza with a lock. */
export function bikeShop() {
  const products = [
    product("ridge", "Bike", 899.95, "Red"),
    product("ridge-old", "Bike", 880, "Red", 0),
    product("summit", "Bike", 1500, "Red"),
    product("plaza", "Bike", 400, "Blue"),
    product("helmet", "Helmet", 60, "Red"),
    product("lock", "Lock", 30, "Black"),
    product("bell", "Bell", 10, "Black"),
  ];
  const bags = [
    ...Array.from({ length: 30 }, () => ["hills", "ridge", "helmet"]),
    ...Array.from({ length: 40 }, () => ["town", "plaza", "lock"]),
    ...Array.from({ length: 6 }, () => ["forest", "ridge-old", "lock"]),
  ];
  return {
    products,
    shoppers: bags.map(([terrain], at) => ({ shopper_id: `s${at}`, terrain })),
    orders: bags.flatMap(([, ...bag], at) =>
      bag.map((product_id) => ({ order_id: `o${at}`, shopper_id: `s${at}`, product_id })),
    ),
  };
}

export const is = (name, ...values) => ({ feature: `product:${name}`, values });
export const upTo = (to) => ({ feature: "product:variant price", to });
export const rides = (terrain) => ({ shopper: [{ feature: "shopper:terrain", values: [terrain] }] });

export function ask(path, probe, more = {}) {
  return consultCases(
    { path, probe: { ...EMPTY_CASE, ...probe }, item: 0, weights: DEFAULT_WEIGHTS, ...more },
    quietly,
  );
}

export const suggested = ({ items }) => items.map((item) => item.product.id);

const SKINS = ["oily", "dry", "sensitive"];

/** Made-up face creams. Nine say whom they suit, and are bought by them; the last three say nothing and sell least. */
export function creamShop({ reviewed }) {
  const products = Array.from({ length: 12 }, (_, at) => ({
    product_id: `cream${at}`,
    name: `Face cream ${at}`,
    type: "Moisturiser",
    price: 10 + at,
    description: at < 9 ? `For ${SKINS[at % 3]} skin.${at < 4 ? " Brightens dull skin." : ""}` : "A jar of cream.",
  }));
  const reviews = Array.from({ length: 144 + 18 }, (_, at) => {
    const cream = at < 144 ? at % 9 : 9 + (at % 3);
    const words = `I have ${SKINS[cream % 3]} skin.${cream < 4 && at % 2 ? " It looked dull." : ""}`;
    return { shopper_id: `s${at}`, product_id: `cream${cream}`, text: reviewed ? words : "" };
  });
  return { products, reviews };
}

export const skin = (type) => ({ feature: `match:library:skin:skin-type:${type}`, values: ["yes"] });
