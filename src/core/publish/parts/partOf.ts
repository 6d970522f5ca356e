import { type Bundle, screensOf } from "../../../walk/bundle.ts";
import type { Part, Patch } from "../../../walk/parts.ts";
import { BUNDLE_CUT } from "./bundleCut.ts";
import { entriesAt, patchOf, type Share } from "./cuts.ts";

export type PartPlan = {
  /** The products that it brings, with their offers. */
  products?: number[];
  /** It has the scores of the `ranked` products for the `scored` steps and their questions. */
  ranked: number[];
  scored: number[];
  /** The steps whose filters and pictures it brings. */
  asked?: number[];
  /** It has what belongs to no product and no step. */
  hasRest?: boolean;
};

/** `homes` are, per product, the part that has it. */
export function partMaker(bundle: Bundle, homes: number[]): (plan: PartPlan, number?: number) => Part {
  const offersOf = Map.groupBy(bundle.offers.keys(), (offer) => bundle.offers[offer].product);
  const screensAt = (steps: number[]) => steps.flatMap((step) => screensOf(bundle.steps[step]));
  const scopeOf = (steps: number[]) => ({
    steps: new Set(steps),
    questions: new Set(screensAt(steps).map(({ question }) => question)),
  });
  const { bags = [], alike = [] } = bundle.companions ?? {};

  return ({ products = [], ranked, scored, asked = [], hasRest = false }, number) => {
    const [scores, asks] = [scopeOf(scored), scopeOf(asked)];
    const lists: number[][] = [];
    const pictures = screensAt(asked).flatMap(({ question, words }) =>
      Object.values({ ...bundle.questions[question].pictures, ...words?.pictures }),
    );
    const share: Share = {
      products,
      offers: products.flatMap((product) => offersOf.get(product) ?? []),
      pictures: [...(hasRest ? (bundle.pictures ?? []).keys() : new Set(pictures))],
      isWanted: hasRest,
      within: (kind, index) => ({
        ...share,
        products: scores[kind].has(index) ? ranked : [],
        isWanted: asks[kind].has(index),
      }),
      column: (places, values) => [values, lists.includes(places) ? lists.indexOf(places) : lists.push(places) - 1],
    };
    const companions = [...new Set(products.flatMap((product) => [bags[product] ?? [], alike[product] ?? []].flat()))]
      .filter((product) => product < homes.length && homes[product] !== number)
      .toSorted((a, b) => a - b);
    const patch: Patch = {
      ...BUNDLE_CUT.adds(bundle, share),
      ...patchOf([["parts", patchOf([["homes", entriesAt(companions, homes, share)]])]]),
    };
    return { gaps: lists.map((places) => places.map((place, at) => place - (places[at - 1] ?? -1))), patch };
  };
}
