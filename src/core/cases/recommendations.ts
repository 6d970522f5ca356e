import { memoised } from "../lib/memo.ts";
import { cardOf } from "../shop/product.ts";
import { type ByCasePart, possibleParts, type QueryCase, wishGroups } from "./case.ts";
import type { CaseBase } from "./caseBase.ts";
import { caseSimilarity, shareOrZero, weighted } from "./caseSimilarity.ts";
import type { BagCompleter } from "./completeBag.ts";
import type { Items } from "./items.ts";
import { byStrictness, matching, missesOf, productsOf } from "./matching.ts";
import { narrowWishes } from "./narrowWishes.ts";
import { featureShares, votesOf } from "./rankItems.ts";
import type { Neighbour } from "./referenceSet.ts";
import { relaxWishes } from "./relaxWishes.ts";
import { reuseBags } from "./reuseBags.ts";
import { suggestItems } from "./suggestItems.ts";
import { isBackwards, statementText } from "./wish.ts";
import type { Wish } from "../shop/wish.ts";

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
  { item, available, completer }: { item: number; available: number[]; completer?: () => BagCompleter | undefined },
) {
  const { items } = base;
  const wishes = query.items[item] ?? [];
  const { variants, dynamic, weights, votes, ranked } = suggestItems(items, neighbours, {
    wishes,
    bag: query.bag,
    available,
  });
  // With nothing to go on but the bag, the answer is that of `complete`.
  const isBagAlone = query.bag.length > 0 && wishGroups(query).length + query.shopper.length === 0;
  const completed = isBagAlone
    ? completer?.()?.({ products: query.bag, day: NaN }, productsOf(items, available), ITEMS_SHOWN)
    : undefined;
  const backwards = [...wishGroups(query).flat(), ...query.shopper].filter(isBackwards).map(({ feature }) => feature);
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
  const bags = reuseBags(items, neighbours, productsOf(items, available), query.bag);
  const { strict, advice } = byStrictness(items, wishes);
  const fitOf = wishFit(
    items,
    query.items.map((sought) => byStrictness(items, sought).strict),
    available,
  );
  // Advice is about the main product of a bag, and says nothing of its lock or its bell.
  const missedBy = missesOf(items, advice);
  const unmet = (products: number[]) =>
    advice.filter((wish) => products.every((each) => missedBy(each).includes(wish)));
  const strays = (products: number[]) =>
    Number(products.some((product) => fitOf(product).misses.length > 0)) + unmet(products).length;
  const said = (wish: Wish) => statementText(wish, base.features.get(wish.feature));
  const matches = ranked.filter(({ misses }) => misses.length === 0).length;

  return {
    featureWeights: dynamic,
    /** How many products meet every wish. */
    matches,
    /** The features whose range ends before it starts. */
    backwards,
    /** What meets the wishes, and is not offered because it is in the bag. */
    inBag: productsOf(items, wishes.length > 0 ? matching(items, variants, advice) : [])
      .filter((product) => query.bag.includes(product))
      .map((product) => items.products[product].name),
    completes: completed !== undefined,
    items: (completed ?? ranked.slice(0, ITEMS_SHOWN).map(({ product }) => product)).map((product) => ({
      product: offered(product, variants),
      misses: missedBy(product).map(said),
      chosenBy: neighbours.filter(({ bag }) => bag.includes(product)).length,
      shares: completed ? [] : sharesOf([product]),
    })),
    relaxations: (ranked.length + backwards.length === 0 ? relaxWishes(items, others, strict) : []).map((relaxed) => ({
      ...relaxed,
      wishes: [...relaxed.wishes, ...advice],
    })),
    narrowing:
      matches > TOO_MANY && !completed ? narrowWishes(items, matching(items, others, wishes), wishes) : undefined,
    bags: bags
      .toSorted((a, b) => strays(a.products) - strays(b.products))
      .slice(0, BAGS_SHOWN)
      .map((bag) => ({
        items: bag.items.map(({ product, was }) => ({
          product: product === undefined ? undefined : offered(product, fitOf(product).variants),
          misses: (product === undefined ? [] : fitOf(product).misses).map(said),
          was: was === undefined ? undefined : items.products[was].name,
        })),
        cases: bag.cases.map((past) => neighbours.indexOf(past)),
        misses: unmet(bag.products).map(said),
        shares: sharesOf(bag.products, allVotes),
      })),
  };
}

/** A product's variants that meet the wishes for an item of its type; or else all of them, and the wishes that it misses. */
function wishFit(items: Items, sought: Wish[][], available: number[]) {
  const byProduct = Map.groupBy(available, (variant) => items.variants[variant].product);
  const isType = ({ feature }: Wish) => feature === items.type?.id;
  return memoised((product: number) => {
    const own = byProduct.get(product) ?? [];
    const meeting = (wishes: Wish[]) => matching(items, own, wishes);
    const applying = sought.filter((wishes) => wishes.length > 0 && meeting(wishes.filter(isType)).length > 0);
    const variants = applying.map(meeting).find(({ length }) => length > 0);
    if (variants || applying.length === 0) return { variants: variants ?? own, misses: [] };
    const missed = applying[0].filter((wish) => meeting([wish]).length === 0);
    // Each wish may be met by some variant, and yet all of them by none.
    return { variants: own, misses: missed.length > 0 ? missed : applying[0].filter((wish) => !isType(wish)) };
  });
}

/** A similarity as a share of the most that any case could reach, which reads better than equation 1's fifths. */
export function matchOf(query: QueryCase, total: number, weights: ByCasePart): number {
  return shareOrZero(total, weighted(possibleParts(query), weights));
}

/** How alike the first cases are to each other. Equation 1 has a direction, so it is the mean of both, without the reward. */
export function heatMap(base: CaseBase, neighbours: Neighbour[], weights: ByCasePart): number[][] {
  const cases = neighbours.slice(0, HEAT_MAP_SIZE);
  const plain = { ...weights, reward: 0 };
  const oneWay = cases.map((a) => cases.map((b) => matchOf(a, caseSimilarity(base, a, b, plain).total, plain)));
  return oneWay.map((row, a) => row.map((match, b) => (match + oneWay[b][a]) / 2));
}
