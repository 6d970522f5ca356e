import type { Bundle } from "../../../walk/bundle.ts";
import { allowedBy, isFilter, ticksAny } from "../../../walk/fitting.ts";
import { allowedOffers, isStrict } from "../../../walk/rules.ts";
import { advance, openPlaces, type Position, start, stepOf } from "../../../walk/walk.ts";
import { sum } from "../../lib/numbers.ts";
import { sampleAt } from "./sample.ts";

/** A filter is worth a fork where its answers share few products, as types do and sizes do not. */
const MOST_OVERLAP = 1.5;

/** All that a shopper can meet from some screen on. */
export type Leaf = { products: number[]; steps: number[] };

/** A screen that is drawn from a few `products`, since its answer says which others are needed. */
export type Fork = Leaf & { path: number[]; next: [place: number, Fork | Leaf][]; otherwise: Leaf };

/** Divides a finder at its first filters, until a branch has at most `most` products or something else is asked. */
export function forksOf(bundle: Bundle, most: number): Fork {
  const { setPlaces = [] } = bundle.extras ?? {};
  const colourways = Map.groupBy(bundle.products.keys(), (product) => modelOf(bundle, product));
  const withColourways = (products: number[]) => [
    ...new Set(products.flatMap((product) => colourways.get(modelOf(bundle, product)) ?? [])),
  ];
  const productsOf = (offers: number[]) => [...new Set(offers.map((offer) => bundle.offers[offer].product))];
  const inSet = setPlaces.flatMap((place, product) => (place ? product : []));
  const below = (step: number): number[] => [step, ...[...new Set(bundle.steps[step].next)].flatMap(below)];
  const leaf = (offers: number[], steps: number[]): Leaf => {
    const own = productsOf(offers);
    // One type of a set brings the others.
    return { products: withColourways(own.some((product) => setPlaces[product]) ? [...own, ...inSet] : own), steps };
  };

  /** The offers of each answer, if the screen is worth a fork. */
  function shares(position: Position): [place: number, offers: number[]][] {
    const screen = position.pending.at(0);
    const count = productsOf(position.offers).length;
    if (!screen || !isFilter(bundle, screen) || ticksAny(bundle, screen) || count <= most) return [];
    const found = openPlaces(bundle, position).map((place): [number, number[]] => [
      place,
      allowedBy(bundle, position.offers, screen, place),
    ]);
    return sum(found.map(([, offers]) => productsOf(offers).length)) <= MOST_OVERLAP * count ? found : [];
  }

  function fork(position: Position, arriving: number[], known: number[], ways = shares(position)): Fork {
    const products = withColourways(sampleAt(bundle, position, known) ?? productsOf(arriving));
    const steps = below(stepOf(position));
    // Whether an answer is open then hangs on the filters further on.
    const looksAhead = bundle.rules?.some((rule) => isStrict(rule) && steps.includes(rule.step ?? -1, 1));
    const ahead = (to: Position) => [...to.path, ...below(stepOf(to))];
    return {
      products,
      path: position.path,
      steps: [...position.path, ...(looksAhead ? steps : [])],
      next: ways.map(([place, offers]) => {
        const to = advance(bundle, position, [place]);
        const further = shares(to);
        return [
          place,
          further.length > 0 ? fork(to, offers, [...known, ...products], further) : leaf(offers, ahead(to)),
        ];
      }),
      otherwise: leaf(position.offers, ahead(ways.length > 0 ? advance(bundle, position, null) : position)),
    };
  }

  const root = fork(start(bundle), allowedOffers(bundle, []), []);
  // Companions from outside the finder are numbered on from the last product.
  return { ...root, products: withColourways([...root.products, bundle.products.length - 1]) };
}

/** A number that a product shares only with its other colours. */
export function modelOf({ extras }: Bundle, product: number): number {
  return extras?.colourGroups?.[product] || ~product;
}

export function forksIn(fork: Fork): Fork[] {
  return [fork, ...fork.next.flatMap(([, next]) => ("next" in next ? forksIn(next) : []))];
}

/** Neighbours stand together, and before the leaf that spans them. */
export function leavesIn({ next, otherwise }: Fork): Leaf[] {
  return [...next.flatMap(([, branch]) => ("next" in branch ? leavesIn(branch) : branch)), otherwise];
}
