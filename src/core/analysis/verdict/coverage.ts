import type { Bundle } from "../../../walk/bundle.ts";
import { openReply } from "../../../walk/openReply.ts";
import { rank } from "../../../walk/rank.ts";
import { advance, openPlaces, type Position, type Reply, start } from "../../../walk/walk.ts";
import type { Progress } from "../../lib/progress.ts";
import { pick, type Random, seededRandom } from "../../lib/random.ts";
import { counted } from "../../lib/text.ts";
import { topText } from "./verdict.ts";
import { ticksAny } from "../../../walk/fitting.ts";

const VISITS = 3000;
/** A product shown in at least this share of the visits is shown often. */
export const OFTEN = 0.01;
const NOT_SURE = 0.1;
const TICKED = 0.25;

export type Coverage = {
  often: number;
  seldom: number;
  /** Most liked first. */
  never: { id: string; name: string; likes: number }[];
};

/**
 * Visits that answer at random, filters too, because they ask what a shopper can reach, and past shoppers never
 * answered a filter. Each gives where it ended and the `top` products there. They are the same every time.
 */
export function* randomVisits(bundle: Bundle, top: number): Generator<{ position: Position; best: number[] }> {
  const random = seededRandom(1);
  const first = start(bundle);
  const known = new Map<string, number[]>();
  for (let visit = 0; visit < VISITS; visit++) {
    let position = first;
    while (position.pending.length > 0) position = advance(bundle, position, anyReply(bundle, position, random));
    const key = JSON.stringify(position.turns.map(({ reply }) => reply));
    const best = known.get(key) ?? rank(bundle, position, top);
    known.set(key, best);
    yield { position, best };
  }
}

/** Which products the finder, as it ships, ever ends on. */
export function coverageOf(bundle: Bundle, top: number, likesById: Map<string, number>, progress: Progress): Coverage {
  const shown = new Int32Array(bundle.products.length);
  let visits = 0;
  for (const { best } of randomVisits(bundle, top)) {
    progress("Trying other answers", visits++ / VISITS);
    for (const product of best) shown[product]++;
  }
  const often = shown.filter((times) => times >= OFTEN * VISITS).length;
  const never = bundle.products
    .filter((_, product) => shown[product] === 0)
    .map(({ id, name }) => ({ id, name, likes: likesById.get(id) ?? 0 }))
    .toSorted((a, b) => b.likes - a.likes);
  return { often, seldom: shown.length - often - never.length, never };
}

export function coverageText({ often, seldom, never }: Coverage, top: number): string {
  const shown = (often + seldom).toLocaleString("en");
  return `In ${counted(VISITS, "trial visit")} with random answers, ${shown} of ${counted(often + seldom + never.length, "product")} on sale came ${topText(top)}.`;
}

function anyReply(bundle: Bundle, position: Position, random: Random): Reply {
  if (random() < NOT_SURE) return null;
  const places = openPlaces(bundle, position);
  if (!ticksAny(bundle, position.pending[0])) return [pick(random, places)];
  const ticked = places.filter(() => random() < TICKED);
  return openReply(bundle, position, ticked);
}
