import { range } from "../../src/core/lib/numbers.ts";
import { pick, type Random, seededRandom } from "../../src/core/lib/random.ts";
import { kindsOf } from "../../src/core/questions/library/kinds.ts";
import { readLibrary } from "../../src/main/store/library.ts";

type Row = Record<string, string>;
type Item = ReturnType<typeof catalogOf>[number];

const KINDS = ["camping", "clothes", "shoes", "bags", "running", "snow"];
const TYPES = 300;
const METAFIELDS = 30;
const SIZES = ["S", "M", "L", "XL"];
const COLOURS = "Black Navy Grey Green Red Blue Brown White".split(" ");
const SYLLABLES =
  "al bra cor dun esk fel gar hol is jen kal lor mer nor os pen quin ros sul tor ul ven wyn xa yor zel".split(" ");
const GRAMMAR = "the and with for your this is of to it".split(" ");
const USES = `hiking skiing commuting climbing fishing camping running cycling sailing gardening hunting golfing
  kayaking skating surfing rowing birding farming jogging snowboarding backpacking traveling riding`.split(/\s+/);
const PARTS = "fabric zip pocket strap lining seam sole hood collar stitching colour fit weight price".split(" ");
const OPINIONS = "sturdy soft light warm roomy stiff thin comfortable heavy smart flimsy excellent".split(" ");
const TIMES = "week month season winter summer weekend trip holiday year".split(" ");
const DAY = 86_400_000;

/**
 * A made-up outdoor shop of the usual shape, in the formats of Shopify and Judge.me: 300 types, descriptions of about
 * 200 words, 30 metafields and 12 variants a product, and for each product ten orders and ten reviews of about 90 words.
 */
export function usualShop(productCount: number): Record<string, Row[]> {
  const random = seededRandom(productCount);
  const catalog = catalogOf(productCount, random);
  const byUse = [...Map.groupBy(catalog, ({ use }) => use).values()];
  const people = range(8 * productCount).map((person) => ({
    email: `shopper${person}@example.com`,
    shelf: pick(random, byUse),
  }));
  const visit = () => {
    const { email, shelf } = pick(random, people);
    const choose = () => (random() < 0.2 ? pick(random, catalog) : shelf[Math.floor(shelf.length * random() ** 3)]);
    const day = new Date(Date.UTC(2025, 0) + Math.floor(365 * random()) * DAY).toISOString().slice(0, 10);
    return { email, choose, day };
  };

  const orders = range(10 * productCount).flatMap((order) => {
    const { email, choose, day } = visit();
    return range(1 + Math.floor(4 * random() ** 2)).map((line): Row => {
      const { title, variants } = choose();
      const { colour, size, sku, price } = pick(random, variants);
      return {
        Name: `#${1001 + order}`,
        Email: email,
        "Financial Status": line === 0 ? "paid" : "",
        Currency: line === 0 ? "USD" : "",
        "Created at": `${day} 12:00:00 +0000`,
        "Lineitem quantity": "1",
        "Lineitem name": `${title} - ${colour} / ${size}`,
        "Lineitem price": price,
        "Lineitem sku": sku,
      };
    });
  });
  const reviews = range(10 * productCount).map((): Row => {
    const { email, choose, day } = visit();
    const item = choose();
    return {
      title: `Very ${pick(random, OPINIONS)}`,
      body: reviewOf(item, random),
      rating: String(5 - Math.floor(5 * random() ** 4)),
      review_date: `${day} 12:00:00 UTC`,
      reviewer_email: email,
      product_handle: item.handle,
    };
  });
  return { products: catalog.flatMap(rowsOf), reviews, orders };
}

/** One of 4,000 words, of which a few are common and most are rare. */
function madeUpWord(random: Random): string {
  const number = Math.floor(4000 * random() ** 3);
  return range(3)
    .map((place) => SYLLABLES[Math.floor(number / SYLLABLES.length ** place) % SYLLABLES.length])
    .join("");
}

function catalogOf(count: number, random: Random) {
  const plain = (phrase: string) => phrase.replaceAll("*", "");
  const capital = (text: string) => text.replace(/./, (first) => first.toUpperCase());
  const name = () => capital(madeUpWord(random));
  const word = () => (random() < 0.4 ? pick(random, GRAMMAR) : madeUpWord(random));
  const named = kindsOf(readLibrary(), "en")
    .filter(({ id }) => KINDS.includes(id))
    .flatMap(({ types, questions, about }) => {
      const claims = questions.flatMap(({ question }) => question.answers.flatMap(({ phrases = [] }) => phrases));
      return types.flatMap(({ phrases = [] }) =>
        phrases.map((type) => ({ type: capital(plain(type)), claims, about })),
      );
    });
  const types = range(TYPES).map((place) => named[Math.floor((place * named.length) / TYPES)]);
  const vendors = range(40).map(name);
  const metafields = range(METAFIELDS).map((place) => ({
    heading: `Spec ${place} (product.metafields.${place % 3 === 0 ? "shopify" : "custom"}.spec_${place})`,
    values: range(2 + place).map((value) => (place % 5 === 4 ? String(50 + 25 * value) : name())),
  }));

  return range(count).map((index) => {
    const { type, claims, about } = types[index < TYPES ? index : Math.floor(TYPES * random() ** 2)];
    const [vendor, use] = [pick(random, vendors), pick(random, USES)];
    const title = `${vendor} ${name()} ${index} ${type}`;
    const sentence = () =>
      `${capital(range(13).map(word).join(" "))}${random() < 0.4 ? ` ${plain(pick(random, claims))}` : ""}.`;
    const paragraph = () => `<p>${range(7).map(sentence).join(" ")}</p>`;
    const [price, firstColour] = [20 + Math.floor(400 * random() ** 2), Math.floor(6 * random())];
    return {
      handle: title.toLowerCase().replaceAll(/\W+/g, "-"),
      title,
      type,
      use,
      cells: {
        Title: title,
        "Body (HTML)": `<h2>${capital(plain(pick(random, about)))}</h2>${paragraph()}${paragraph()}`,
        Vendor: vendor,
        Type: type,
        Tags: [use, ...range(5).map(name)].join(", "),
        Status: "active",
        "Option1 Name": "Colour",
        "Option2 Name": "Size",
        "Image Src": `https://cdn.shop.example/s/files/1/0612/3456/7890/files/${index}.jpg?v=17${index}`,
        ...Object.fromEntries(
          metafields.map(({ heading, values }) => [heading, random() < 0.8 ? pick(random, values) : ""]),
        ),
      },
      variants: COLOURS.slice(firstColour, firstColour + 3).flatMap((colour) =>
        SIZES.map((size) => ({
          colour,
          size,
          sku: `${index}-${colour}-${size}`,
          price: `${price + (size === "XL" ? 10 : 0)}.95`,
          stock: random() < 0.85 ? "4" : "0",
        })),
      ),
    };
  });
}

function rowsOf({ handle, cells, variants }: Item): Row[] {
  return variants.map(({ colour, size, sku, price, stock }, place) => ({
    Handle: handle,
    ...(place === 0 ? cells : {}),
    "Option1 Value": colour,
    "Option2 Value": size,
    "Variant SKU": sku,
    "Variant Inventory Tracker": "shopify",
    "Variant Inventory Qty": stock,
    "Variant Inventory Policy": "deny",
    "Variant Price": price,
  }));
}

function reviewOf({ type, use }: Item, random: Random): string {
  const [part, opinion, time] = [PARTS, OPINIONS, TIMES].map((words) => () => pick(random, words));
  const remarks = [
    () => `The ${part()} is ${opinion()} and the ${part()} feels rather ${opinion()}.`,
    () => `After one ${time()} the ${part()} still looks ${opinion()}, unlike my old ${madeUpWord(random)}.`,
    () => `I was not sure about the ${part()}, but it turned out to be ${opinion()}.`,
    () => `My friend has the ${madeUpWord(random)} and says that its ${part()} is too ${opinion()}.`,
    () => `Last ${time()} I also used it for ${pick(random, USES)} near ${madeUpWord(random)}.`,
  ];
  const rest = range(3 + Math.floor(9 * random())).map(() => pick(random, remarks)());
  return [`I bought this ${type.toLowerCase()} for ${use}.`, ...rest].join(" ");
}
