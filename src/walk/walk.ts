import { type Bundle, type Screen, screensOf } from "./bundle.ts";
import { allowedBy, fitTest, isFilter } from "./fitting.ts";
import { allowedOffers, holds, type BundleRule, type OfferTest, rulesAt, rulesOn, testsOf } from "./rules.ts";

/** The places, on a screen, of the answers chosen; `null` is "Not sure". */
export type Reply = number[] | null;

export type Turn = { screen: Screen; reply: Reply };

/** Where a shopper stands. */
export type Position = {
  /** The steps passed, ending with the present one. Fallback questions stay on their step. */
  path: number[];
  turns: Turn[];
  /** The screen to show now, then those that follow "Not sure"; empty when the questions are over. */
  pending: Screen[];
  /** The offers that fit every filter answered so far and every rule in force, in order. */
  offers: number[];
  /** The bundle's rules that are in force, in the order in which they came to be. */
  rules: BundleRule[];
};

export function start(bundle: Bundle): Position {
  return arrive(bundle, 0, { path: [], turns: [], pending: [], offers: allowedOffers(bundle, []), rules: [] });
}

/** A reply that is not open is still held to every filter and rule, and so may leave nothing. */
export function advance(bundle: Bundle, position: Position, reply: Reply): Position {
  const [screen] = position.pending;
  if (!screen) return position;
  const moved = { ...position, turns: [...position.turns, { screen, reply }] };
  if (reply?.length) moved.offers = allowedBy(bundle, position.offers, screen, reply[0]);
  // Anyone may decline to choose. If the rules leave nothing down that branch, the questions end here.
  else if (!isOpen(bundle, position, reply)) return { ...moved, pending: [] };
  return leave(bundle, moved, reply);
}

/** The shopper's present step. */
export function stepOf({ path }: Position): number {
  return path[path.length - 1];
}

export function walk(bundle: Bundle, replies: readonly Reply[]): Position {
  return replies.reduce((position, reply) => advance(bundle, position, reply), start(bundle));
}

/** The first answer chosen, in the screen's order, picks the branch. */
export function exitOf(screen: Screen, reply: readonly number[]): number {
  return Math.min(screen.answers.length, ...reply);
}

/** The places of the pending screen's answers that are open. No other is shown, so there are no dead ends. */
export function openPlaces(bundle: Bundle, position: Position): number[] {
  const [screen] = position.pending;
  return (
    screen?.answers.flatMap((answer, place) => {
      const { matches, matchesOnly } = bundle.questions[screen.question].answers[answer];
      const isIdle =
        matchesOnly && matches && !position.offers.some((offer) => holds(matches, bundle.offers[offer].product));
      return !isIdle && isOpen(bundle, position, [place]) ? place : [];
    }) ?? []
  );
}

/** Whether this reply to the pending screen leaves something to buy, to the end of some path. */
export function isOpen(bundle: Bundle, { path, pending, offers }: Position, reply: Reply): boolean {
  // Tests only mount up along a path, so the search for an offer that passes them goes on from where it stood.
  const search = (step: number, screen: Screen, given: Reply, earlier: OfferTest[], from: number): boolean => {
    const next = stepAfter(bundle, step, screen, given);
    const tests = [...earlier, ...testsOf([...rulesOn(bundle, screen, given), ...rulesAt(bundle, next)])];
    if (given?.length) tests.unshift(fitTest(bundle, screen, given[0]));
    let at = from;
    const passes = (test: OfferTest) => test(offers[at]);
    while (at < offers.length && !tests.every(passes)) at++;
    if (at === offers.length) return false;
    const following = next !== undefined && bundle.steps[next].screen;
    if (!following) return true;
    const unsure = stepAfter(bundle, next, following, null);
    return (
      search(next, following, null, tests, at) ||
      following.answers.some(
        (_, place) => bundle.steps[next].next[place] !== unsure && search(next, following, [place], tests, at),
      )
    );
  };
  return search(path[path.length - 1], pending[0], reply, [], 0);
}

/** None where the shopper stays, for the step's fallback questions. */
function stepAfter(bundle: Bundle, step: number, screen: Screen, reply: Reply): number | undefined {
  const { screen: own, next, unsure } = bundle.steps[step];
  if (screen !== own) return undefined;
  return reply || isFilter(bundle, screen) ? next[exitOf(screen, reply ?? [])] : unsure;
}

function leave(bundle: Bundle, from: Position, reply: Reply): Position {
  const [screen, ...pending] = from.pending;
  const position = enforce(bundle, from, rulesOn(bundle, screen, reply));
  const next = stepAfter(bundle, stepOf(from), screen, reply);
  return next === undefined ? ask(bundle, { ...position, pending }) : arrive(bundle, next, position);
}

function arrive(bundle: Bundle, step: number, from: Position): Position {
  const position = enforce(bundle, from, rulesAt(bundle, step));
  return ask(bundle, { ...position, path: [...from.path, step], pending: screensOf(bundle.steps[step]) });
}

function enforce(bundle: Bundle, position: Position, rules: BundleRule[]): Position {
  return {
    ...position,
    offers: allowedOffers(bundle, rules, position.offers),
    rules: [...new Set([...position.rules, ...rules])],
  };
}

/** A screen with no open answer, or advice with one, is passed as by "Not sure"; a filter with one, as by that answer. */
function ask(bundle: Bundle, position: Position): Position {
  const [screen] = position.pending;
  const open = openPlaces(bundle, position);
  if (!screen || open.length > 1) return position;
  const isMoot =
    !isFilter(bundle, screen) &&
    open.every((place) => bundle.questions[screen.question].answers[screen.answers[place]].matchesOnly);
  if (!isMoot && open.length > Number(isFilter(bundle, screen))) return position;
  return leave(bundle, position, isMoot || open.length === 0 ? null : open);
}
