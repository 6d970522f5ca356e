import { pick, seededRandom } from "../../src/core/lib/random.ts";

const SIZES = { Jackets: ["Small", "Medium", "X-Large"], Boards: ["150 cm", "155cm", "160cm"], Wax: [""] };

/** A made-up catalog in Shopify's format, whose variants differ in price and stock; and those variants as a list. */
export function gearShop(count = 60, seed = 1, types = Object.keys(SIZES)) {
  const random = seededRandom(seed);
  const variants = [];
  const rows = Array.from({ length: count }, (_, index) => {
    const [id, type, base] = [`item-${index}`, types[index % types.length], 20 + Math.floor(400 * random())];
    const vendor = pick(random, ["Alder", "Birch", "Cedar"]);
    return (SIZES[type] ?? [""]).map((size, place) => {
      const variant = { id, type, size, price: base + 60 * place, inStock: random() < 0.7 };
      variants.push(variant);
      return {
        Handle: id,
        Title: place === 0 ? `Item ${index}` : "",
        Vendor: place === 0 ? vendor : "",
        Type: place === 0 ? type : "",
        Tags: place === 0 ? pick(random, ["PLANTED clearance", "PLANTED push"]) : "",
        "Option1 Name": place === 0 ? (size ? "Size" : "Title") : "",
        "Option1 Value": size || "Default Title",
        "Variant Inventory Tracker": "shopify",
        "Variant Inventory Qty": variant.inStock ? 3 : 0,
        "Variant Inventory Policy": "deny",
        "Variant Price": `$${variant.price}`,
      };
    });
  });
  return { products: rows.flat(), variants };
}
