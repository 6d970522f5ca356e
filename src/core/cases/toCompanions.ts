import { isImageAddress, isPageAddress } from "../../walk/addresses.ts";
import type { Bundle } from "../../walk/bundle.ts";
import type { Companions } from "../../walk/companions.ts";
import type { BundleRule } from "../../walk/rules.ts";
import { placesById } from "../shop/product.ts";
import { safeAddress } from "../shop/product.ts";
import { offerSet } from "../publish/rules/withRules.ts";
import { alike } from "./alike.ts";
import { boughtTogether } from "./boughtTogether.ts";
import type { Items } from "./items.ts";
import { productsOf } from "./matching.ts";
import { availableVariants, holdsEverywhere, type StrictRule } from "./strictRules.ts";
import type { Orders } from "./history.ts";

/** Each carries a name, a link and a picture's address, so only those that go with the most products are kept. */
const MOST_OUTSIDE = 60;

/** What a bundle carries of the cases: lists of products, with no count and no case. `items` are the whole shop's. */
export function toCompanions(
  bundle: Bundle,
  items: Items,
  orders: Orders,
  rules: StrictRule[],
): Companions | undefined {
  const placeOf = placesById(items.products);
  const inside = bundle.products.flatMap(({ id }) => placeOf.get(id) ?? []);
  const available = availableVariants(items, rules.filter(holdsEverywhere));
  const shown = new Set(productsOf(items, available));
  const bags = inside.map(boughtTogether(items, orders, (product) => shown.has(product)));
  const near = alike(
    items,
    inside.filter((product) => shown.has(product)),
  );

  const isInside = new Set(inside);
  const uses = Map.groupBy(
    bags.flat().filter((product) => !isInside.has(product)),
    (product) => product,
  );
  const outside = [...uses]
    .toSorted(([a, first], [b, second]) => second.length - first.length || a - b)
    .slice(0, MOST_OUTSIDE)
    .map(([product]) => product);
  const numberOf = new Map([...inside, ...outside].map((product, index) => [product, index]));
  const numbered = (products: number[] = []) => products.flatMap((product) => numberOf.get(product) ?? []);
  if (bags.every((bag) => bag.length === 0) && [...near.values()].every((list) => list.length === 0)) return undefined;

  const conditional = rules.filter((rule) => !holdsEverywhere(rule));
  const wanted = new Set(outside);
  // Variants that differ neither in price nor under any rule are one offer.
  const sorts = Map.groupBy(
    available.map((place) => items.variants[place]).filter(({ product }) => wanted.has(product)),
    (offer) => [offer.product, offer.variant.price, ...conditional.map(({ allows }) => allows(offer))].join(),
  );
  const offers = [...sorts.values()].map(([first]) => first);
  const barring = items.variants.filter(
    (offer) => wanted.has(offer.product) && !rules.every(({ allows }) => allows(offer)),
  );
  const limited = [...new Set(barring.map(({ product }) => items.products[product].id))];
  return {
    limited: limited.length > 0 ? limited : undefined,
    bags: bags.some((bag) => bag.length > 0) ? bags.map(numbered) : [],
    alike: inside.map((product) => numbered(near.get(product))),
    products: outside.map((product) => {
      const { id, name, image, url } = items.products[product];
      return { id, name, image: safeAddress(image, isImageAddress), url: safeAddress(url, isPageAddress) };
    }),
    offers: offers.map(({ product, variant }) => ({
      product: outside.indexOf(product),
      price: variant.price ?? undefined,
    })),
    rules: conditional.flatMap(({ step, answers, allows }): BundleRule[] => {
      const barred = offers.flatMap((offer, index) => (allows(offer) ? [] : index));
      return barred.length > 0 ? [{ action: "exclude", step, answers, ...offerSet(barred) }] : [];
    }),
  };
}
