import { range } from "../../src/core/lib/numbers.ts";
import { pick, pickWeighted, seededRandom } from "../../src/core/lib/random.ts";

type Row = Record<string, string>;

const SYLLABLES =
  "al bra cor dun esk fel gar hol is jen kal lor mer nor os pen quin ros sul tor ul ven wyn xa yor zel".split(" ");
const ADJECTIVES = "Insulated Waterproof Lightweight Merino Recycled Packable Quilted Technical Thermal Stretch".split(
  " ",
);
const TYPES = ["Jacket", "Fleece", "Trousers", "Base Layer", "Vest"];
const MORE_TYPES =
  `Boots Sandals Trainers Socks Gloves Hats Scarves Shorts Shirts Dresses Skirts Swimsuits Backpacks Duffels
  Wallets Tents Hammocks Stoves Lanterns Bottles Goggles Helmets Skis Snowboards Poles Chairs Knives Mugs Ropes Pillows`.split(
    /\s+/,
  );
const COLOURS = "Moss Slate Rust Navy Ochre Black Stone Plum".split(" ");
const SIZES = ["S", "M", "L", "XL"];
const USES =
  `hiking skiing commuting climbing fishing camping running cycling sailing gardening hunting golfing kayaking
  skating surfing rowing birding farming jogging snowboarding backpacking traveling paddling riding`.split(/\s+/);
const QUESTIONS = 12;

/** 300 types, as a department store has. */
export const MANY_TYPES = MORE_TYPES.flatMap((noun) => ADJECTIVES.map((adjective) => `${adjective} ${noun}`));

/**
 * A made-up Shopify shop whose names, links and picture addresses are as long and as varied as real ones, with four
 * variants a product. Its shoppers either answer questions or write what they use a product for.
 */
export function lifelikeShop(
  productCount: number,
  shopperCount: number,
  says: "answers" | "text",
  types = TYPES,
): Record<string, Row[]> {
  const random = seededRandom(productCount);
  const word = () =>
    range(3)
      .map(() => pick(random, SYLLABLES))
      .join("")
      .replace(/./, (first) => first.toUpperCase());
  const digits = (count: number, base: number) =>
    range(count)
      .map(() => Math.floor(base * random()).toString(base))
      .join("");
  const vendors = range(15).map(word);

  const catalog = range(productCount).map((index) => {
    const [vendor, type] = [pick(random, vendors), pick(random, types)];
    const title = `${vendor} ${word()} ${pick(random, ADJECTIVES)} ${type} - ${pick(random, COLOURS)}`;
    const handle = `${title.toLowerCase().replaceAll(/\W+/g, "-")}-${index}`;
    return { handle, title, vendor, type, use: index % USES.length, price: 30 + 5 * Math.floor(70 * random()) };
  });
  const products = catalog.flatMap(({ handle, title, vendor, type, use, price }) =>
    SIZES.map((size, place) => {
      const first = (cell: string) => (place === 0 ? cell : "");
      return {
        Handle: handle,
        Title: first(title),
        Vendor: first(vendor),
        Type: first(type),
        Tags: first(`Range ${use}`),
        "Option1 Name": first("Size"),
        "Option1 Value": size,
        "Variant Inventory Tracker": "shopify",
        "Variant Inventory Qty": place === 0 || random() < 0.85 ? "4" : "0",
        "Variant Inventory Policy": "deny",
        "Variant Price": `${price + (size === "XL" ? 10 : 0)}.95`,
        "Image Src": first(
          `https://cdn.shop.example/s/files/1/0612/3456/7890/files/${handle}_${digits(8, 16)}.jpg?v=17${digits(8, 10)}`,
        ),
      };
    }),
  );

  const byUse = [...Map.groupBy(catalog, ({ use }) => use).values()];
  const leanings = USES.map(() => range(QUESTIONS).map(() => range(4).map(() => random() ** 3)));
  const shoppers: Row[] = [];
  const reviews = range(shopperCount).map((shopper): Row => {
    const use = Math.floor(byUse.length * random());
    const bought = byUse[use][Math.floor(byUse[use].length * random() ** 2)];
    const review = { shopper_id: `s${shopper}`, product_id: bought.handle };
    if (says === "text")
      return {
        ...review,
        text: `I bought it for ${USES[use]}. I also use it for ${random() < 0.5 ? USES[(use + 1) % USES.length] : pick(random, USES)}.`,
      };
    const answers = leanings[use].map((weights, question) => [
      `need ${question}`,
      "ABCD"[pickWeighted(random, range(4), (answer) => weights[answer])],
    ]);
    shoppers.push({ shopper_id: review.shopper_id, ...Object.fromEntries(answers) });
    return review;
  });
  return says === "text" ? { products, reviews } : { products, shoppers, reviews };
}
