import { isoDate } from "../../lib/days.ts";
import { type Estimate, Z } from "../verdict/metrics.ts";
import { sum } from "../../lib/numbers.ts";
import type { Arm, Visit } from "../../shop/visit.ts";

/** `shoppers` is `null` where no log says how many came. `others` succeeded by the measure that is not used. */
export type AbTestSide = { name: string; shoppers: number | null; successes: number; others?: number };

type Outcome = "first" | "second" | "alike" | "unclear" | "too-few" | "uneven" | "no-orders";

export type AbTestResult = {
  /** The days of the earliest and the latest visits. */
  from: string;
  to: string;
  /** What counts as a success: an order or, while orders are too few to tell, opening or carting a product. */
  measure: "orders" | "clicks";
  sides: AbTestSide[];
  /** How many times as likely a success is on the first side, with its 95% interval. */
  ratio: Estimate | null;
  outcome: Outcome;
};

export const LEAST_SUCCESSES = 30;
/** Sides that surely differ by less than this are called alike. */
const SMALL = 1.1;
/** A fair split is this uneven once in a thousand tests. */
const UNEVEN_Z = 3.29;
/** A log that misses more of the buyers than this covers other days than the orders do. */
const MOST_UNLOGGED = 0.2;

/** One for each A/B test that has visits, latest first. */
export function abTestResults(visits: Visit[]): AbTestResult[] {
  return [...Map.groupBy(visits, ({ arm }) => arm?.test).values()]
    .flatMap((some) => (some[0].arm ? judged(some, some[0].arm) : []))
    .toSorted((a, b) => Date.parse(b.from) - Date.parse(a.from));
}

/** Orders decide once there are enough of them. Until then the first few do not unsettle what clicks have shown. */
function judged(visits: Visit[], arm: Arm): AbTestResult {
  const orders = compared(visits, arm, "orders");
  if (arm.finderless) return orders;
  const clicks = compared(visits, arm, "clicks");
  if (!visits.some(({ bought }) => bought)) return clicks;
  // Without a log, only the clicks of those who ordered are known.
  if (clicks.sides[0].shoppers === null) return orders;
  const [used, other] = clicks.ratio && !orders.ratio ? [clicks, orders] : [orders, clicks];
  return { ...used, sides: used.sides.map((side, place) => ({ ...side, others: other.sides[place].successes })) };
}

/** Shoppers are counted, not visits, and whether or not they touched the finder: it is they who were split by chance. */
function compared(visits: Visit[], { names }: Arm, measure: AbTestResult["measure"]): AbTestResult {
  const succeeded = ({ bought, clicked, carted }: Visit) =>
    measure === "orders" ? bought : clicked.length + carted.length > 0;
  const groups = names.map((_, side) => {
    const own = visits.filter(({ arm }) => arm?.side === side);
    const who = (did: (visit: Visit) => boolean) => new Set(own.filter(did).map(({ visitor }) => visitor));
    const [logged, all] = [who((visit) => visit.logged), who(succeeded)];
    return { shoppers: logged.size, logged: all.intersection(logged).size, all: all.size };
  });
  const total = (count: keyof (typeof groups)[number]) => sum(groups.map((group) => group[count]));
  const hasLog = total("shoppers") > 0 && total("logged") >= (1 - MOST_UNLOGGED) * total("all");
  const sides = groups.map(({ shoppers, logged, all }, side) => ({
    name: names[side],
    shoppers: hasLog ? shoppers : null,
    successes: hasLog ? logged : all,
  }));

  // Not the very first and last, since some shoppers' clocks are wrong.
  const starts = Float64Array.from(visits, ({ started }) => started).toSorted();
  const stray = Math.floor(starts.length / 200);
  const day = (place: number) => isoDate(new Date(1000 * starts[place]));
  const facts = { from: day(stray), to: day(starts.length - 1 - stray), measure, sides } as const;

  const successes = sum(sides.map((side) => side.successes));
  if (Math.abs(groups[0].shoppers - groups[1].shoppers) > UNEVEN_Z * Math.sqrt(total("shoppers")))
    return { ...facts, ratio: null, outcome: "uneven" };
  if (successes < LEAST_SUCCESSES)
    return { ...facts, ratio: null, outcome: measure === "orders" && successes === 0 ? "no-orders" : "too-few" };
  const ratio = ratioOf(sides);
  return { ...facts, ratio, outcome: outcomeOf(ratio) };
}

/** Katz's interval for a ratio of shares, with a half added to each count. Uncounted sides are equal but for chance. */
function ratioOf(sides: AbTestSide[]): Estimate {
  const [first, second] = sides.map(({ shoppers, successes }) => ({
    share: (successes + 0.5) / (shoppers === null ? 1 : shoppers + 0.5),
    variance: 1 / (successes + 0.5) - (shoppers === null ? 0 : 1 / (shoppers + 1)),
  }));
  const [value, reach] = [first.share / second.share, Math.exp(Z * Math.sqrt(first.variance + second.variance))];
  return { value, low: value / reach, high: value * reach };
}

function outcomeOf({ low, high }: Estimate): Outcome {
  if (low > 1) return "first";
  if (high < 1) return "second";
  return low > 1 / SMALL && high < SMALL ? "alike" : "unclear";
}
