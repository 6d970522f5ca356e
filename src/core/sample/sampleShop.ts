import { normal, type Random, seededRandom } from "../lib/random.ts";
import { inventCatalog } from "./catalog.ts";
import { chooseAccessory, chooseBike } from "./choice.ts";
import { accessoryReviewText, bikeReviewText } from "./reviewText.ts";
import { inventRider, surveyAnswers } from "./rider.ts";

export const SAMPLE_SHOP_NAME = "Sample bike shop (made up)";

const SHOPPERS = 3000;
const TRADING_DAYS = 670;
const ACCESSORY_RATE = 0.2;
const REVIEW_RATE = 0.42;

type Row = Record<string, string>;

/** A made-up bike shop, as the rows of its four exports. The same seed gives the same shop. */
export function sampleShop(seed = 1): Record<"products" | "shoppers" | "orders" | "reviews", Row[]> {
  const random = seededRandom(seed);
  const catalog = inventCatalog(random);
  // What is sold out today was on sale once; a draft never was.
  const bikes = catalog.bikes.filter((bike) => !bike.isDraft);
  const accessories = catalog.accessories.filter((accessory) => !accessory.isDraft);
  const shoppers: Row[] = [];
  const orders: Row[] = [];
  const reviews: Row[] = [];

  for (let index = 0; index < SHOPPERS; index++) {
    const shopper_id = `S${1001 + index}`;
    const day = Math.floor((index / SHOPPERS) * TRADING_DAYS);
    const buy = (product_id: string, shortfall: number, write: (rating: number) => string) => {
      orders.push({ order_id: `O${5001 + index}`, shopper_id, product_id, quantity: "1", date: dateOf(day) });
      if (random() >= REVIEW_RATE) return;
      const rating = rate(random, shortfall);
      const date = dateOf(day + 21 + Math.floor(30 * random()));
      reviews.push({ shopper_id, product_id, rating: String(rating), date, text: write(rating) });
    };

    const rider = inventRider(random);
    shoppers.push({ shopper_id, ...surveyAnswers(random, rider) });
    const { bike, shortfall } = chooseBike(random, rider, bikes);
    buy(bike.id, shortfall, (rating) => bikeReviewText(random, rider, rating));
    if (random() < ACCESSORY_RATE) {
      const accessory = chooseAccessory(random, rider, accessories);
      buy(accessory.id, 1, (rating) => accessoryReviewText(random, accessory.kind, rating));
    }
  }
  return { products: [...catalog.bikes, ...catalog.accessories].map(({ row }) => row), shoppers, orders, reviews };
}

function rate(random: Random, shortfall: number): number {
  return Math.max(1, Math.min(5, Math.round(4.7 - 0.45 * shortfall + 0.75 * normal(random))));
}

function dateOf(day: number): string {
  return new Date(Date.UTC(2025, 0, 1 + day)).toISOString().slice(0, 10);
}
