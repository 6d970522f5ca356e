import { cardOf } from "../shop/product.ts";
import { type Parts, possibleParts, type QueryCase } from "./case.ts";
import type { CaseBase } from "./caseBase.ts";
import { caseSimilarity, shareOrZero, weighted } from "./caseSimilarity.ts";
import { matching, productsOf } from "./matching.ts";
import { narrowWishes } from "./narrowWishes.ts";
import { featureShares, votesOf } from "./rankItems.ts";
import type { Neighbour } from "./referenceSet.ts";
import { relaxWishes } from "./relaxWishes.ts";
import { reuseBags } from "./reuseBags.ts";
import { suggestItems } from "./suggestItems.ts";

const ITEMS_SHOWN = 8;
const BAGS_SHOWN = 4;
const HEAT_MAP_SIZE = 20;
/** More matches than this are worth narrowing. */
const TOO_MANY = 12;

/** All that follows from a reference set, for the item now sought. */
export function recommendations(
  base: CaseBase,
  query: QueryCase,
  neighbours: Neighbour[],
  { item, available }: { item: number; available: number[] },
) {
  const { items } = base;
  const wishes = query.items[item] ?? [];
  const { variants, dynamic, weights, votes, ranked } = suggestItems(items, neighbours, {
    wishes,
    bag: query.bag,
    available,
  });
  const offered = (product: number, among: number[]) => {
    const own = among.map((place) => items.variants[place]).filter((offer) => offer.product === product);
    return cardOf({ ...items.products[product], variants: own.map(({ variant }) => variant) });
  };
  const sharesOf = (products: number[], among = votes) =>
    featureShares(items, products, among, weights)
      .map((part, at) => ({ feature: items.features[at].id, share: part }))
      .filter((each) => each.share > 0)
      .toSorted((a, b) => b.share - a.share);
  const others = available.filter((variant) => !query.bag.includes(items.variants[variant].product));
  const allVotes = votesOf(neighbours, []);

  return {
    featureWeights: dynamic,
    matches: ranked.length,
    items: ranked.slice(0, ITEMS_SHOWN).map(({ product, score }) => ({
      product: offered(product, variants),
      score,
      chosenBy: neighbours.filter(({ bag }) => bag.includes(product)).length,
      shares: sharesOf([product]),
    })),
    relaxations: ranked.length === 0 ? relaxWishes(items, others, wishes) : [],
    narrowing: ranked.length > TOO_MANY ? narrowWishes(items, matching(items, others, wishes), wishes) : undefined,
    bags: reuseBags(items, neighbours, productsOf(items, available), query.bag)
      .slice(0, BAGS_SHOWN)
      .map((bag) => ({
        items: bag.items.map(({ product, was }) => ({
          product: product === undefined ? undefined : offered(product, available),
          was: was === undefined ? undefined : items.products[was].name,
        })),
        cases: bag.cases.map((past) => neighbours.indexOf(past)),
        shares: sharesOf(bag.products, allVotes),
      })),
  };
}

/** A similarity as a share of the most that any case could reach, which reads better than equation 1's fifths. */
export function matchOf(query: QueryCase, total: number, weights: Parts): number {
  return shareOrZero(total, weighted(possibleParts(query), weights));
}

/** How alike the first cases are to each other. Equation 1 has a direction, so it is the mean of both, without the reward. */
export function heatMap(base: CaseBase, neighbours: Neighbour[], weights: Parts): number[][] {
  const cases = neighbours.slice(0, HEAT_MAP_SIZE);
  const plain = { ...weights, reward: 0 };
  const oneWay = cases.map((a) => cases.map((b) => matchOf(a, caseSimilarity(base, a, b, plain).total, plain)));
  return oneWay.map((row, a) => row.map((match, b) => (match + oneWay[b][a]) / 2));
}
