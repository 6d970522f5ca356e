import type { Bundle, Screen } from "../../../walk/bundle.ts";
import { rankModels } from "../../../walk/colourways.ts";
import { allowedBy, ticksAny } from "../../../walk/fitting.ts";
import { SAMPLED } from "../../../walk/parts.ts";
import { holds, isStrict, rulesOn } from "../../../walk/rules.ts";
import { isOpen, openPlaces, type Position, stepOf, walk } from "../../../walk/walk.ts";

/**
 * A few products with which this screen is as it is with all: the best ones, and one behind each answer that is open.
 * `known` are those that are loaded by then. There is none if the walk would still go otherwise.
 */
export function sampleAt(bundle: Bundle, position: Position, known: number[]): number[] | undefined {
  const passed = position.path.slice(0, -1).flatMap((step) => {
    const { screen } = bundle.steps[step];
    return screen && !position.turns.some((turn) => turn.screen === screen) ? { step, screen } : [];
  });
  const offers = [...passed, { step: stepOf(position), screen: position.pending[0] }].flatMap(({ step, screen }) =>
    keepingOpen(bundle, { ...position, path: [step], pending: [screen] }),
  );
  const sample = [...rankModels(bundle, position, SAMPLED), ...offers.map((offer) => bundle.offers[offer].product)];

  const loaded = new Set([...known, ...sample]);
  const few: Bundle = { ...bundle, offers: [] };
  bundle.offers.forEach((offer, at) => loaded.has(offer.product) && (few.offers[at] = offer));
  const outline = (finder: Bundle, at: Position) =>
    JSON.stringify([at.path, at.pending.length, at.rules.length, openPlaces(finder, at), isOpen(finder, at, null)]);
  const there = walk(
    few,
    position.turns.map(({ reply }) => reply),
  );
  return there.pending[0] && outline(few, there) === outline(bundle, position) ? sample : undefined;
}

/** Offers that keep open each reply to the pending screen that is. */
function keepingOpen(bundle: Bundle, position: Position): number[] {
  const [screen] = position.pending;
  const first = (offers: number[], reply: number[] | null) =>
    offers.find((offer) => isOpen(bundle, { ...position, offers: [offer] }, reply)) ?? [];
  const sorts = sortsOf(bundle, screen, position.offers);
  return [
    first(position.offers, null),
    first(position.offers, []),
    ...openPlaces(bundle, position).flatMap((place) => {
      const { matches, matchesOnly } = bundle.questions[screen.question].answers[screen.answers[place]];
      const matching =
        matchesOnly && matches && position.offers.find((at) => holds(matches, bundle.offers[at].product));
      return [
        typeof matching === "number" ? matching : [],
        ...sorts.map((offers) => first(allowedBy(bundle, offers, screen, place), [place])),
      ];
    }),
  ].flat();
}

/** Whether boxes can be ticked together depends on which of their rules one offer meets. */
function sortsOf(bundle: Bundle, screen: Screen, offers: number[]): number[][] {
  const rules = ticksAny(bundle, screen) ? rulesOn(bundle, screen, [...screen.answers.keys()]).filter(isStrict) : [];
  return [...Map.groupBy(offers, (offer) => rules.map((rule) => holds(rule, offer)).join()).values()];
}
