const TYPES = ["Widgets", "Gadgets", "Gizmos"];
const CLAIMS = ["The frame is rustproof", "The motor is whisper quiet", "The handle folds flat", "The lid is round"];

/** A made-up catalog of a kind that the library does not know. Types go round in threes, and claims in fours. */
export function widgetShop(count = 36) {
  return Array.from({ length: count }, (_, index) => ({
    product_id: `p${index}`,
    name: `Model ${index}`,
    type: TYPES[index % TYPES.length],
    price: `$${20 + 15 * index}`,
    description: `${CLAIMS[index % CLAIMS.length]} on number ${index}.`,
  }));
}

export const BUILD = { text: "What matters most?", kind: "pick-one", answers: ["Rustproof", "Whisper quiet"] };
