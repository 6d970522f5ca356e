import { pick, seededRandom } from "../../src/core/lib/random.ts";

/** What the made-up shoppers of each range write about themselves. */
const RANGES = {
  calm: ["I have sensitive skin.", "It is perfect for sensitive skin.", "It doesn't sting my sensitive skin."],
  matte: ["I have oily skin.", "Good for oily skin.", "I bought it for my acne.", "I have acne, so I am careful."],
  rich: ["I have dry skin.", "Great for dry skin.", "I use it in the winter.", "I needed something for my eczema."],
  sun: ["I got it for hiking.", "We go hiking a lot.", "I use it for swimming.", "I put it on my kids."],
};
/** Each goes with one range too, so that only its grammar or its capitals can rule it out. */
const DISTRACTIONS = {
  calm: ["I bought it for Priya.", "Not for surfing.", "Lovely, amazing stuff."],
  matte: ["I paid for fast shipping.", "I would never use it for surfing.", "Thanks for the great service."],
  rich: ["I needed Veloura again.", "I got it for my daughter Emma."],
  sun: ["This cream is wonderful.", "I wanted a cream that lasts.", "It beats QRX easily.", "I think QRX is dearer."],
};
const SMALL_TALK = ["I love this cream.", "It arrived on time.", "The texture is nice.", "I will buy it again."];

/** A made-up skin care shop: three products in each range, and one review from each shopper. */
export function skinShop(shoppers = 600, seed = 1) {
  const random = seededRandom(seed);
  const products = Object.keys(RANGES).flatMap((range) =>
    [1, 2, 3].map((number) => ({ product_id: `${range}${number}`, name: `No. ${range}${number}`, brand: "Veloura" })),
  );
  const reviews = Array.from({ length: shoppers }, (_, index) => {
    const { product_id } = pick(random, products);
    const range = product_id.slice(0, -1);
    const upset = range === "matte" && random() < 0.25;
    const own = upset ? "It came with a cracked lid." : pick(random, RANGES[range]);
    const text = [pick(random, SMALL_TALK), own, pick(random, DISTRACTIONS[range])].join(" ");
    return { shopper_id: `s${index}`, product_id, rating: upset ? "1" : "5", text };
  });
  return { products, reviews };
}
