import type { Bundle } from "./bundle.ts";
import { MOST_COLOURWAYS } from "./extras.ts";
import { rank } from "./rank.ts";
import type { Position } from "./walk.ts";

/** As `rank`, but of the products that differ only in colour just the best is listed. */
export function rankModels(bundle: Bundle, position: Position, top: number): number[] {
  const groups = bundle.extras?.colourGroups;
  const seen = new Set<number>();
  return rank(bundle, position, top * MOST_COLOURWAYS)
    .filter((product) => seen.size < seen.add(groups?.[product] || ~product).size)
    .slice(0, top);
}

/** The product in each colour that has one of these offers, itself included. It is empty if there is no other. */
export function colourwaysOf({ offers: all, extras }: Bundle, offers: number[], product: number): number[] {
  const groups = extras?.colourGroups;
  if (!groups?.[product]) return [];
  const alike = new Set(offers.map((offer) => all[offer].product).filter((other) => groups[other] === groups[product]));
  return alike.size > 1 ? [...alike] : [];
}
