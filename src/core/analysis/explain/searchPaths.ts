import type { Bundle } from "../../../walk/bundle.ts";
import { ticksAny } from "../../../walk/fitting.ts";
import { rank } from "../../../walk/rank.ts";
import { advance, isOpen, openPlaces, type Position, type Reply, start } from "../../../walk/walk.ts";
import { randomVisits } from "../verdict/coverage.ts";
import { everyReply, replyCount } from "../verdict/everyEnd.ts";
import { helpfulPlaces, howFarBehind, isOffered, visitorFor } from "../verdict/visitFor.ts";
import { firstOfEach } from "../../lib/firstOfEach.ts";
import { sum } from "../../lib/numbers.ts";

/** Replies tried per question. Each costs a pass over the offers, so a large catalog gets fewer. */
const TRIES = { least: 200, most: 3000, timesOffers: 1_000_000 };

export type Ending = { position: Position; place: number };

export type PathSearch = {
  /** Where the questions end with the product in the `top`; failing that, those where it does best. */
  endings: Ending[];
  /** Where it went off offer with a rule in force. */
  losses: Position[];
  /** Whether every combination of answers was tried. */
  exhaustive: boolean;
};

/**
 * Looks for the answers that put a product first, a question at a time. While there are few enough combinations it
 * tries them all. After that it is a beam search, which ticks only the boxes that help the product.
 */
export function searchPaths(bundle: Bundle, product: number, top: number): PathSearch {
  const tries = Math.min(TRIES.most, Math.max(TRIES.least, TRIES.timesOffers / bundle.offers.length));
  const search: PathSearch = { endings: [], losses: [], exhaustive: true };
  let deepest = Infinity;
  const end = (position: Position) => {
    const place = rank(bundle, position, deepest).indexOf(product) + 1;
    if (place === 0) return;
    deepest = Math.max(top, place);
    search.endings.push({ position, place });
  };

  let level = [start(bundle)];
  while (level.length > 0) {
    let going = level.filter((position) => {
      if (!isOffered(bundle, position, product)) {
        if (position.rules.length > 0) search.losses.push(position);
        return false;
      }
      if (position.pending.length === 0) end(position);
      return position.pending.length > 0;
    });
    const few = sum(going.map((position) => replyCount(bundle, position))) <= tries;
    if (!few) {
      search.exhaustive = false;
      going = likeliest(bundle, going, product, tries);
    }
    level = going.flatMap((position) =>
      (few ? everyReply(bundle, position) : helpfulReplies(bundle, position, product))
        .filter((reply) => !reply?.length || isOpen(bundle, position, reply))
        .map((reply) => advance(bundle, position, reply)),
    );
  }
  // Also tries the visits of the coverage test, so that the two never disagree.
  if (!search.exhaustive && deepest > top) {
    end(visitorFor(bundle)(product));
    for (const { position } of randomVisits(bundle, 1)) end(position);
  }
  return { ...search, endings: search.endings.filter(({ place }) => place <= deepest) };
}

/** The first box ticked picks the branch. So each is tried as the first: alone, and with the later ones that help. */
function helpfulReplies(bundle: Bundle, position: Position, product: number): Reply[] {
  if (!ticksAny(bundle, position.pending[0])) return everyReply(bundle, position);
  const places = openPlaces(bundle, position);
  const helpful = helpfulPlaces(bundle, position, product).toSorted((a, b) => a - b);
  const ticked = places.flatMap((first) => {
    const later = helpful.filter((place) => place > first);
    return later.length > 0 ? [[first], [first, ...later]] : [[first]];
  });
  return [...ticked, [], null];
}

/** The best position on each step, since a rule may apply below any; then the best of the rest, while there is room. */
function likeliest(bundle: Bundle, positions: Position[], product: number, tries: number): Position[] {
  const ranked = positions
    .map((position) => ({ position, behind: howFarBehind(bundle, position, product) }))
    .toSorted((a, b) => a.behind - b.behind)
    .map(({ position }) => position);
  const kept = new Set(firstOfEach(ranked, ({ path }) => path.at(-1)));
  let room = tries;
  for (const position of ranked) {
    room -= position.pending[0].answers.length * (ticksAny(bundle, position.pending[0]) ? 2 : 1);
    if (room < 0) break;
    kept.add(position);
  }
  return [...kept];
}
