import { pick, seededRandom } from "../../src/core/lib/random.ts";

export const SEASONS = ["summer", "winter", "monsoon"];

/**
 * A made-up shop with a known truth: a shopper nearly always buys the tent for their season and their party's size.
 * `climate` repeats `season`, and `star_sign` means nothing.
 */
export function tentShop(shopperCount = 900, seed = 1) {
  const random = seededRandom(seed);
  const products = SEASONS.flatMap((season) =>
    ["solo", "family"].map((sleeps) => ({
      product_id: `${season}-${sleeps}`,
      name: `${season} ${sleeps} tent`,
      made_for: season,
      sleeps,
    })),
  );
  const shoppers = [];
  const reviews = [];
  for (let index = 0; index < shopperCount; index++) {
    const [season, party] = [pick(random, SEASONS), pick(random, [1, 2, 4, 5])];
    const shopper_id = `s${index}`;
    shoppers.push({
      shopper_id,
      season,
      climate: `${season}y`,
      party,
      star_sign: pick(random, ["aries", "leo", "libra"]),
    });
    const product_id =
      random() < 0.85 ? `${season}-${party > 2 ? "family" : "solo"}` : pick(random, products).product_id;
    reviews.push({ shopper_id, product_id });
  }
  return { products, shoppers, reviews };
}
