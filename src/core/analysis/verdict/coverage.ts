import type { Bundle } from "../../../walk/bundle.ts";
import { openReply } from "../../../walk/openReply.ts";
import { rank } from "../../../walk/rank.ts";
import { openPlaces, type Position, type Reply, start } from "../../../walk/walk.ts";
import type { Progress } from "../../lib/progress.ts";
import { pick, type Random, seededRandom } from "../../lib/random.ts";
import { counted } from "../../lib/text.ts";
import { advancer } from "../../publish/advancer.ts";
import { everyEnd } from "./everyEnd.ts";
import { topAmong } from "./metrics.ts";
import { topText } from "./verdict.ts";
import { visitorFor } from "./visitFor.ts";
import { ticksAny } from "../../../walk/fitting.ts";

const VISITS = 3000;
/** A product shown in at least this share of the visits is shown often. */
export const OFTEN = 0.01;
/** Each path costs a pass over the offers, so a large catalog gets fewer. Aiming at a product costs as much as many. */
const PATHS = { most: 20_000, timesOffers: 20_000_000, perAim: 20 };
const NOT_SURE = 0.1;
const TICKED = 0.25;

type Missed = { id: string; name: string; likes: number };

export type Coverage = {
  top: number;
  often: number;
  seldom: number;
  /** Most liked first: those that no path shows or, where the paths are too many to try, that none of those tried did. */
  never: Missed[];
  unseen: Missed[];
};

/**
 * Visits that answer at random, filters too, because they ask what a shopper can reach, and past shoppers never
 * answered a filter. Each gives where it ended and the `top` products there. They are the same every time.
 */
export function* randomVisits(bundle: Bundle, top: number): Generator<{ position: Position; best: number[] }> {
  const random = seededRandom(1);
  const [first, advance] = [start(bundle), advancer(bundle)];
  const known = new Map<string, number[]>();
  for (let visit = 0; visit < VISITS; visit++) {
    let position = first;
    while (position.pending.length > 0) position = advance(position, anyReply(bundle, position, random));
    const key = JSON.stringify(position.turns.map(({ reply }) => reply));
    const best = known.get(key) ?? rank(bundle, position, top);
    known.set(key, best);
    yield { position, best };
  }
}

/** Which products the finder, as it ships, ever ends on. */
export function coverageOf(bundle: Bundle, likesById: Map<string, number>, progress: Progress): Coverage {
  const top = topAmong(bundle.products.length);
  const times = new Int32Array(bundle.products.length);
  const missing = new Set(times.keys());
  let visits = 0;
  for (const { best } of randomVisits(bundle, top)) {
    progress("Trying other answers", visits++ / VISITS / 2);
    for (const product of best) {
      times[product]++;
      missing.delete(product);
    }
  }

  const likesOf = (product: number) => likesById.get(bundle.products[product].id) ?? 0;
  const mostLiked = () => [...missing].toSorted((a, b) => likesOf(b) - likesOf(a));

  // Random visits miss rare paths, so the best-sellers that they missed are each aimed at.
  const most = Math.min(PATHS.most, PATHS.timesOffers / bundle.offers.length);
  const visitFor = visitorFor(bundle);
  for (const wanted of mostLiked().slice(0, most / PATHS.perAim)) {
    progress("Trying other answers", 0.5);
    if (missing.has(wanted)) for (const product of rank(bundle, visitFor(wanted), top)) missing.delete(product);
  }

  // Only a walk along all the paths can show that a product is never recommended.
  let [walked, exhaustive] = [0, true];
  for (const end of everyEnd(bundle, start(bundle))) {
    if (end === "skipped" || walked >= most) exhaustive = false;
    if (missing.size === 0 || walked >= most) break;
    progress("Trying other answers", (1 + walked++ / most) / 2);
    if (end !== "skipped") for (const product of rank(bundle, end, top)) missing.delete(product);
  }

  const often = times.filter((count) => count >= OFTEN * VISITS).length;
  const left = mostLiked().map((product) => {
    const { id, name } = bundle.products[product];
    return { id, name, likes: likesOf(product) };
  });
  const seldom = times.length - often - left.length;
  return { top, often, seldom, never: exhaustive ? left : [], unseen: exhaustive ? [] : left };
}

export function coverageText({ top, often, seldom, never, unseen }: Coverage): string {
  const all = counted(often + seldom + never.length + unseen.length, "product");
  const shown = `${(often + seldom).toLocaleString("en")} of ${all} on sale can come ${topText(top)}.`;
  return unseen.length > 0
    ? `At least ${shown} There are too many ways to answer to try them all, so there may be more.`
    : shown;
}

/** The products that no visit ended on, under a heading that says how sure that is. */
export function missedIn({ never, unseen }: Coverage) {
  return unseen.length > 0
    ? { label: "Not seen so far", missed: unseen }
    : { label: "Never recommended", missed: never };
}

function anyReply(bundle: Bundle, position: Position, random: Random): Reply {
  if (random() < NOT_SURE) return null;
  const places = openPlaces(bundle, position);
  if (!ticksAny(bundle, position.pending[0])) return [pick(random, places)];
  const ticked = places.filter(() => random() < TICKED);
  return openReply(bundle, position, ticked);
}
