import { columnOf } from "../../src/core/shop/column.ts";
import { NO_UNIT } from "../../src/walk/amount.ts";

/** A made-up library of one kind, so that these tests hold whatever the real one comes to say. */
const library = {
  hats: {
    about: { en: "hat, brim", es: "sombrero, ala" },
    types: { beanie: { en: { label: "Beanies", for: "beanie, watch cap" } }, hat: entry("Hats", "hat", "sombrero") },
    questions: {
      weather: {
        kind: "tick-any",
        text: { en: "What weather is it for?", es: "¿Para qué tiempo es?" },
        answers: {
          cold: {
            en: { label: "Cold", for: "cold, winter, thermal", against: "mesh", ignore: "cold wash" },
            es: { label: "Frío", for: "frío, invierno" },
          },
          wet: entry("Wet", "wet, waterproof, downpour", "lluvia"),
        },
      },
      allergy: {
        kind: "tick-any",
        must: true,
        text: { en: "Is there anything that you must avoid?" },
        answers: { wool: { en: { label: "Wool-free", for: "wool free", against: "merino" } } },
      },
    },
  },
};

function entry(label, english, spanish) {
  return { en: { label, for: english }, es: { label: spanish, for: spanish } };
}

/** A catalog of titles and descriptions. A product's id is its place. */
export function catalogOf(rows) {
  const variants = [{ id: "v", options: {}, price: 10, inStock: true }];
  const descriptions = rows.map(([, description]) => description);
  return {
    currency: NO_UNIT,
    products: rows.map(([name], id) => ({ id: String(id), name, status: "active", url: null, image: null, variants })),
    productAttributes: [{ ...columnOf("description", descriptions), type: "text" }],
    library: () => library,
  };
}
