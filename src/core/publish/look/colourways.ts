import { type Extras, MOST_COLOURWAYS } from "../../../walk/extras.ts";
import { capitalised, searchKey } from "../../lib/text.ts";
import type { Product } from "../../shop/product.ts";
import { roleOf } from "../../shop/roles.ts";
import type { CellReader } from "./about.ts";
import { colourPartOf, swatchOf } from "./swatches.ts";

/** Green tea is not black tea in another colour. Goods that are sold by weight or volume are left out for that reason too. */
export const COLOUR_IS_KIND =
  /\b(teas?|wines?|label|whiske?y|rum|beer|coffee|roast|chocolate|rice|pepper|sugar|beans?|lentils?|curry|pesto|juice|vinegar|clay|toner|serum|mask|oil|te|wein|vin|vinh?o|cha)\b|\d ?(ml|cl|l|mg|g|kg|oz|lbs?)\b/;
/** What a shop writes after a bar is for search engines, and differs between colours. */
const SUFFIX = / \| .*/;

type Colourway = { product: number; colour: string; swatch: string };

/**
 * Finds the products that are one model in several colours: their names differ by a colour at most, and they have one
 * brand, type, audience and full price. Where a colour comes twice, the name is too vague to tell models apart, and none is joined.
 */
export function findColourways(
  products: Product[],
  publicCells: CellReader,
): Pick<Extras, "colourGroups" | "colourNames" | "colourSwatches"> {
  const [colours, ...traits] = ["colour", "brand", "type", "audience"].map((role) =>
    publicCells((key) => roleOf(key) === role),
  );
  const models = new Map<string, Colourway[]>();
  products.forEach(({ name, variants }, product) => {
    const optional = new Set(
      variants.flatMap(({ options }) =>
        Object.entries(options).flatMap(([key, value]) => (roleOf(key) === "colour" ? value : [])),
      ),
    );
    const split = splitName(name.replace(SUFFIX, ""));
    const colour = split.colour || ([...optional][0] ?? colours[product].replaceAll("|", "/"));
    const swatch = swatchOf(colour);
    if (!swatch || !split.model || optional.size > 1 || COLOUR_IS_KIND.test(searchKey(name))) return;
    const price = Math.min(...variants.map((variant) => variant.wasPrice ?? variant.price ?? Infinity));
    const key = JSON.stringify([split.model, ...traits.map((cells) => cells[product]), `${price}`]);
    models.set(key, [...(models.get(key) ?? []), { product, colour, swatch }]);
  });

  const groups = [...models.values()].filter(
    (group) =>
      group.length > 1 &&
      group.length <= MOST_COLOURWAYS &&
      new Set(group.map(({ colour }) => searchKey(colour))).size === group.length,
  );
  if (groups.length === 0) return {};
  const found = new Map(groups.flatMap((group, at) => group.map((own) => [own.product, { ...own, code: at + 1 }])));
  return {
    colourGroups: products.map((_, product) => found.get(product)?.code ?? 0),
    colourNames: products.map((_, product) => capitalised(found.get(product)?.colour ?? "")),
    colourSwatches: products.map((_, product) => found.get(product)?.swatch ?? ""),
  };
}

/** "Light" belongs to the colour in "Light Blue Shirt", and to the model in "Light Jacket, Blue". */
export function splitName(name: string): { model: string; colour: string } {
  const words = name.match(/[\p{L}\p{N}]+(\/\p{L}+)*/gu) ?? [];
  const parts = words.map(colourPartOf);
  const isColour = (at: number, way: number): boolean =>
    parts[at] === "colour" || (parts[at] === "shade" && isColour(at + way, way));
  const { colour = [], model = [] } = Object.groupBy(words, (_, at) =>
    isColour(at, 1) || isColour(at, -1) ? "colour" : "model",
  );
  return { model: searchKey(model.join(" ")), colour: colour.join(" ") };
}
