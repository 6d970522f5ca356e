import { range } from "../src/core/numbers.ts";
import { normal, pickWeighted, seededRandom } from "../src/core/random.ts";

type Row = Record<string, string>;

const FAMILIES = 25;
const QUESTIONS = 16;

/** A made-up shop of any size: half of a shopper's answers sway which family she buys from, and half are idle. */
export function madeUpShop(productCount: number, shopperCount: number, seed: number): Record<string, Row[]> {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(limit * random());
  const families = range(FAMILIES);
  const pulls = range(QUESTIONS).map((question) =>
    range(4).map(() => families.map(() => (question % 2) * normal(random))),
  );

  const products = range(productCount).map((product) => ({
    product_id: `p${product}`,
    name: `Product ${product}`,
    price: `$${20 + below(500)}`,
    line: `Line ${product % FAMILIES}`,
    finish: `Finish ${below(6)}`,
  }));
  const shoppers: Row[] = [];
  const reviews: Row[] = [];
  for (let shopper = 0; shopper < shopperCount; shopper++) {
    const answers = pulls.map(() => below(4));
    const tastes = families.map((family) =>
      Math.exp(answers.reduce((pull, answer, question) => pull + pulls[question][answer][family], 0)),
    );
    shoppers.push({
      shopper_id: `s${shopper}`,
      ...Object.fromEntries(answers.map((answer, question) => [`need ${question}`, "ABCD"[answer]])),
    });
    for (let purchases = 1 + below(4); purchases > 0; purchases--) {
      const member = Math.floor((productCount / FAMILIES) * random() ** 3);
      reviews.push({
        shopper_id: `s${shopper}`,
        product_id: `p${member * FAMILIES + pickWeighted(random, families, (family) => tastes[family])}`,
      });
    }
  }
  return { products, shoppers, reviews };
}
