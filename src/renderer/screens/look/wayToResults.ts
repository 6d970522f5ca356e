import { type Bundle, labelsOn, screensOf } from "../../../walk/bundle.ts";
import { advance, openPlaces, type Position, type Reply, start, stepOf } from "../../../walk/walk.ts";

/** Replies that lead to results worth looking at: by way of the answer with this `label`, to a set, and to the most products. */
export function wayToResults(bundle: Bundle, label = ""): Reply[] {
  const offersIt = (step: number): boolean =>
    screensOf(bundle.steps[step]).some((screen) => labelsOn(bundle, screen).includes(label)) ||
    [...new Set(bundle.steps[step].next)].some(offersIt);
  const nearness = (to: Position) =>
    to.turns.some(({ screen, reply }) => reply?.some((place) => labelsOn(bundle, screen)[place] === label))
      ? 2
      : Number(offersIt(stepOf(to)));
  const breadth = ({ offers }: Position) =>
    new Set(
      offers
        .map((offer) => bundle.offers[offer].product)
        .filter((product) => bundle.extras?.setPlaces?.[product] !== 0),
    ).size;

  let position = start(bundle);
  while (position.pending[0]) {
    const here = position;
    const [best] = openPlaces(bundle, here)
      .map((place) => advance(bundle, here, [place]))
      .map((to) => ({ to, near: nearness(to), broad: breadth(to) }))
      .toSorted((a, b) => b.near - a.near || b.broad - a.broad);
    position = best?.to ?? advance(bundle, here, null);
  }
  return position.turns.map(({ reply }) => reply);
}
