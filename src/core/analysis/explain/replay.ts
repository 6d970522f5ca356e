import type { Bundle } from "../../../walk/bundle.ts";
import { isFilter } from "../../../walk/fitting.ts";
import { rank } from "../../../walk/rank.ts";
import type { Position, Reply } from "../../../walk/walk.ts";
import type { Shop } from "../../shop/shop.ts";
import { testShoppersOf, sellableIn, testBatch } from "../verdict/holdOut.ts";
import type { Fit } from "../../finder/fit.ts";
import { answerColumn, interviewer } from "../../publish/interview.ts";
import type { Shipped } from "../../publish/toBundle.ts";
import { SALTS } from "../../lib/hash.ts";
import { InputError } from "../../lib/inputError.ts";
import { range } from "../../lib/numbers.ts";
import { ranksOf } from "../../lib/sorting.ts";
import { asksType } from "../../questions/question.ts";
import { recentLikes } from "../../shop/likes.ts";

/** No more shoppers are tried in search of one who reaches a step. */
const MOST_TRIED = 20_000;
const FIRST_BATCH = 32;

/** By id; or the first who reaches a step, after a given shopper or from some share of the way through them all. */
export type WhichShopper = { id: string } | { step: string; after?: string; from?: number };

export type Replay = {
  id: string;
  replies: Reply[];
  /** Whether the type of product was taken from what the shopper chose. */
  typed: boolean;
  /** How many products the finder offers this shopper. */
  offered: number;
  /** Best placed first. `place` is `null` for a product that the finder does not offer. */
  chosen: { id: string; name: string; place: number | null; bestSellerPlace: number }[];
};

export type Replayer = (finder: Shipped, which: WhichShopper) => Replay | null;

/** Walks a finder as the shop's past shoppers would have, in the way that the test of its quality does. */
export function replayer(shop: Shop): Replayer {
  const { shopperIds, products } = shop;
  const tests = testShoppersOf(shop, SALTS.test);
  const { likes, shoppers: order, likedBy } = tests;
  const sellable = sellableIn(shop);
  const sales = recentLikes(likes, products.length);
  const bestSellers = sellable.map((product) => sales[product]);

  const shopperCalled = (id: string) => {
    const shopper = shopperIds.indexOf(id);
    if (shopper < 0 || likedBy(shopper).length === 0)
      throw new InputError(`This shopper has not bought or liked anything that this finder has on sale.`);
    return shopper;
  };

  function* visitsOf(bundle: Bundle, { questions }: Fit, shoppers: number[]) {
    const typed = questions.some(asksType);
    for (let from = 0, size = FIRST_BATCH; from < shoppers.length; from += size, size *= 4) {
      const some = shoppers.slice(from, from + size);
      const batch = testBatch(shop, tests, some, typed);
      // Without a column a filter would leave no turn, and the preview needs a reply to each.
      const blanks = questions
        .filter((question) => question.filter && !answerColumn(question, batch.answers))
        .map(({ column }) => ({ name: column, values: [""], codes: new Int32Array(some.length) }));
      const interview = interviewer(bundle, questions, [...batch.answers, ...blanks]);
      for (const [row, shopper] of some.entries()) yield { shopper, position: interview(row), batch, row };
    }
  }

  return ({ bundle, fit }, which) => {
    let visit;
    if ("id" in which) [visit] = visitsOf(bundle, fit, [shopperCalled(which.id)]);
    else {
      const step = fit.steps.findIndex(({ id }) => id === which.step);
      const first =
        which.after === undefined
          ? Math.floor((which.from ?? 0) * order.length)
          : order.findIndex((shopper) => shopperIds[shopper] === which.after) + 1;
      const tried = order.slice(first).concat(order.slice(0, first)).slice(0, MOST_TRIED);
      for (const next of visitsOf(bundle, fit, tried)) {
        if (!next.position.path.includes(step)) continue;
        // A shopper of whom nothing is known is shown only if there is no other.
        visit ??= next;
        if (saidNothing(bundle, next.position)) continue;
        visit = next;
        break;
      }
    }
    if (!visit) return null;

    const { shopper, position, batch, row } = visit;
    const typed = position.turns.some(({ screen, reply }) => reply && fit.questions[screen.question].filter);
    const ranked = rank(bundle, position, Infinity).map((product) => bundle.products[product].id);
    const among = typed ? batch.among[row] : range(sellable.length);
    const bestSellerPlaces = ranksOf(Float64Array.from(among, (product) => bestSellers[product]));
    const chosen = (typed ? batch.liked[row] : likedBy(shopper)).map((liked) => {
      const { id, name } = products[sellable[liked]];
      return {
        id,
        name,
        place: ranked.indexOf(id) + 1 || null,
        bestSellerPlace: bestSellerPlaces[among.indexOf(liked)],
      };
    });
    return {
      id: shopperIds[shopper],
      replies: position.turns.map(({ reply }) => reply),
      typed,
      offered: ranked.length,
      chosen: chosen.toSorted((a, b) => (a.place ?? products.length) - (b.place ?? products.length)),
    };
  };
}

function saidNothing(bundle: Bundle, { turns }: Position): boolean {
  const learned = turns.filter(({ screen }) => !isFilter(bundle, screen));
  return learned.length > 0 && learned.every(({ reply }) => !reply);
}
