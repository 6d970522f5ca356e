// Times tag mining on the sample shop's made-up reviews, repeated: npx node bench/limits/needs.ts
import { type Shop, NO_TAG_CHOICES } from "../../src/core/shop/shop.ts";
import { learnNeeds } from "../../src/core/questions/needs/learnNeeds.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { sampleShop } from "../../src/core/sample/sampleShop.ts";
import { likesOf } from "../../src/core/shop/likes.ts";
import { readLibrary } from "../../src/main/store/library.ts";
import { NO_UNIT } from "../../src/walk/amount.ts";
import { timed, timeText } from "../support/timing.ts";

const { reviews } = sampleShop();
const ids = [...new Set(reviews.map((review) => review.product_id))].toSorted();

for (const count of [20_000, 1_000_000]) {
  const reviewTexts = range(count).map((shopper) => {
    const { product_id, text } = reviews[shopper % reviews.length];
    return { shopper, product: ids.indexOf(product_id), text };
  });
  const shop: Shop = {
    currency: NO_UNIT,
    library: readLibrary,
    products: ids.map((id) => ({ id, name: id, status: "active", url: null, image: null, variants: [] })),
    productAttributes: [],
    shopperIds: range(count).map(String),
    shopperAttributes: [],
    choices: {
      shoppers: Int32Array.from(range(count)),
      products: Int32Array.from(reviewTexts, ({ product }) => product),
      ratings: new Float64Array(count).fill(NaN),
      days: new Float64Array(count).fill(NaN),
      scale: [1, 5],
    },
    reviewTexts,
    tagChoices: NO_TAG_CHOICES,
    sizeCharts: [],
  };
  const time = await timed(() => learnNeeds(shop, likesOf(shop.choices, count, ids.length), () => {}));
  console.log(`${count} reviews: ${timeText(time)}, ${Math.round(process.resourceUsage().maxRSS / 1024)} MB at peak`);
}
