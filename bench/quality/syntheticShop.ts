import { range } from "../../src/core/lib/numbers.ts";
import { pick, type Random, seededRandom } from "../../src/core/lib/random.ts";

const [PRODUCTS, USERS, CATEGORIES, TAGS, REVIEWS] = [200, 1000, 10, 10, 4000];
const ATTRIBUTE_CHANCES = [0.75, 0.15, 0.1, 0.05].flatMap((chance) => range(5).map(() => chance));

// The paper leaves these open; docs/contributing/paper.md gives our reading.
const ATTRIBUTES_PER_TAG = 3;
const TAG_CHANCE = 0.9;
const TAGS_PER_CATEGORY = 3;

/** The made-up data of Das et al. 2013, §4.1, as plain tables. Each review is a shopper, and its tags the answers. */
export function syntheticShop(seed: number) {
  const random = seededRandom(seed);
  const products = range(PRODUCTS).map(() => ATTRIBUTE_CHANCES.map((chance) => random() < chance));
  const relations = range(TAGS).map(() => some(random, ATTRIBUTES_PER_TAG, ATTRIBUTE_CHANCES.length));
  const categories = range(CATEGORIES).map(() => some(random, TAGS_PER_CATEGORY, TAGS));
  const users = range(USERS).map(() => pick(random, categories));

  const reviews = range(REVIEWS).map(() => {
    const product = pick(random, range(PRODUCTS));
    const tags = relations.map((related) => shareOf(related, products[product]) > 0.5 && random() < TAG_CHANCE);
    const preferred = shareOf(pick(random, users), tags);
    return { product, tags, rating: preferred > 0.5 ? 3 : preferred > 0 ? 2 : 1 };
  });
  return {
    products: products.map((has, id) => ({ product_id: id, name: `Product ${id}`, ...cells("attribute", has) })),
    shoppers: reviews.map(({ tags }, id) => ({ shopper_id: id, ...cells("tag", tags) })),
    reviews: reviews.map(({ product, rating }, id) => ({ shopper_id: id, product_id: product, rating })),
  };
}

function some(random: Random, count: number, of: number): number[] {
  const chosen = new Set<number>();
  while (chosen.size < count) chosen.add(pick(random, range(of)));
  return [...chosen];
}

function shareOf(indexes: number[], flags: boolean[]): number {
  return indexes.filter((index) => flags[index]).length / indexes.length;
}

function cells(name: string, flags: boolean[]): Record<string, string> {
  return Object.fromEntries(flags.map((flag, index) => [`${name}_${index}`, flag ? "yes" : "no"]));
}
