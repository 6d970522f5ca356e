import { range } from "../../src/core/lib/numbers.ts";
import { pick, pickWeighted, seededRandom } from "../../src/core/lib/random.ts";

const FLAVOURS = ["Vanilla", "Chocolate", "Strawberry", "Lemon", "Caramel", "Coffee"];
/** How a made-up ice cream shop speaks of diets, and what is true of a product that it says so of. */
const RECIPES = [
  { text: "Churned from whole milk and cream.", vegan: false, nutFree: false },
  {
    text: "Our dairy-free recipe is vegan, on a base of oat milk. It is made without nuts.",
    vegan: true,
    nutFree: true,
  },
  { text: "Vegan, and rich with cashew butter.", vegan: true, nutFree: false },
  { text: "Nut-free, and made with Jersey milk.", vegan: false, nutFree: true },
  { text: "Vegan friends adore it! Ingredients: milk, sugar, egg yolk.", vegan: false, nutFree: false },
  { text: "Sorry, this one is not vegan. It is not nut-free either.", vegan: false, nutFree: false },
  { text: "Made without nuts. May contain traces of nuts.", vegan: false, nutFree: false },
  { text: "A summer favourite. Also available as a vegan tub.", vegan: false, nutFree: false },
  { text: "Gluten-free. Is it vegan? Ask at the counter.", vegan: false, nutFree: false },
];

/** A made-up ice cream shop, whose reviewers call everything vegan. `truth` is by product id. */
export function iceCreamShop(seed = 1, count = 36) {
  const random = seededRandom(seed);
  const truth = {};
  const products = range(count).map((index) => {
    const [flavour, recipe] = [pick(random, FLAVOURS), RECIPES[index % RECIPES.length]];
    truth[`ice${index}`] = { ...recipe, flavour };
    return {
      product_id: `ice${index}`,
      name: `${flavour} Gelato No. ${index}`,
      price: `$${5 + (index % 4) * 4}`,
      description: `Ice cream by the scoop or the tub. ${recipe.text} Ask about our vegan range.`,
    };
  });
  const reviews = range(400).map((shopper) => {
    const { product_id } = pick(random, products);
    const { flavour, vegan } = truth[product_id];
    return {
      shopper_id: `s${shopper}`,
      product_id,
      rating: "5",
      text: `Lovely ${flavour}. ${vegan ? "" : "I am vegan."}`,
    };
  });
  return { products, reviews, truth };
}

/** For each need: how a made-up shop may describe a product for it, and how a shopper may put it. Some say it in no known words. */
const NEEDS = [
  {
    shop: ["Drenches thirsty, dry lengths.", "A hydrating drink for every strand.", "For hair that feels like straw."],
    shopper: ["Mine gets so dry in winter.", "I was after more moisture.", "It used to feel like hay."],
  },
  {
    shop: ["Keeps frizz away in any weather.", "Leaves no flyaways.", "Tames the halo that rain brings."],
    shopper: ["My frizz is out of control.", "Humid days made it so frizzy.", "I look like a dandelion."],
  },
  {
    shop: ["Calms an itchy, flaky scalp.", "Clears dandruff in weeks.", "No more snow on your collar."],
    shopper: ["I have had dandruff for years.", "My scalp was itchy.", "I kept scratching my head."],
  },
  {
    shop: ["Gives limp roots lasting volume.", "Lifts flat hair.", "Big, bouncy results."],
    shopper: ["I wanted some volume.", "It lies so flat and limp.", "I wanted it bigger."],
  },
  {
    shop: ["Mends split ends and breakage.", "Rebuilds damaged hair.", "A rescue after the salon."],
    shopper: ["Mine is damaged from bleach.", "So many split ends.", "It kept snapping."],
  },
];
const FILLERS = ["Made in small batches.", "Smells of figs.", "Not for oily roots.", "Rinse well.", "A family recipe."];

/** A made-up hair care shop. Each shopper has one need, and buys for it four times in five. */
export function hairShop(seed, written) {
  const random = seededRandom(seed);
  const catalog = range(100).map((index) => ({
    id: `h${index}`,
    need: index % NEEDS.length,
    appeal: random() ** 2 + 0.1,
  }));
  const products = catalog.map(({ id, need }, index) => ({
    product_id: id,
    name: `Shampoo No. ${index}`,
    description: `${pick(random, FILLERS)} ${pick(random, NEEDS[need].shop)} Massage into wet hair.`,
  }));
  const shopper = () => {
    const need = Math.floor(random() * NEEDS.length);
    const among = random() < 0.8 ? catalog.filter((product) => product.need === need) : catalog;
    return {
      product_id: pickWeighted(random, among, ({ appeal }) => appeal).id,
      text: pick(random, NEEDS[need].shopper),
    };
  };
  const reviews = range(2000).map((index) => {
    const { product_id, text } = shopper();
    return { shopper_id: `s${index}`, product_id, rating: "5", text: index < written ? text : "" };
  });
  return { products, reviews, visitors: range(500).map(shopper) };
}
