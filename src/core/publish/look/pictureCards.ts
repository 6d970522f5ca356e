import type { Bundle } from "../../../walk/bundle.ts";
import { isFilter } from "../../../walk/fitting.ts";
import { rank } from "../../../walk/rank.ts";
import { reasonsFor } from "../../../walk/reasons.ts";
import { advance, openPlaces, type Position, start, stepOf } from "../../../walk/walk.ts";
import { wordsOn } from "../../../walk/words.ts";
import type { BundleSources } from "../toBundle.ts";

const MOST_CARDS = 8;
const CANDIDATES = 24;

/**
 * Where the merchandiser asks for picture cards, each answer to a type or to advice gets the picture of the best product
 * that is known to suit it at that step. A screen has them for all of its answers, or for none.
 */
export function withPictureCards(bundle: Bundle, { fit }: BundleSources): Bundle {
  if (!bundle.look?.pictureCards) return bundle;
  const pictures = [...(bundle.pictures ?? [])];
  const placeOf = (address: string) =>
    pictures.includes(address) ? pictures.indexOf(address) : pictures.push(address) - 1;
  const steps = [...bundle.steps];
  const seen = new Set<number>();

  function visit(position: Position): void {
    const step = stepOf(position);
    const { screen } = bundle.steps[step];
    if (!screen || screen !== position.pending[0] || seen.has(step)) return;
    seen.add(step);
    const places = openPlaces(bundle, position);
    const following = places.map((place) => advance(bundle, position, [place]));
    const { filter, advice } = fit.questions[screen.question];
    const hasSwatches = bundle.questions[screen.question].answers.some(({ swatch }) => swatch);
    const suits = !hasSwatches && (filter ? filter.role === "type" : !advice?.must);
    const found =
      suits && places.length <= MOST_CARDS && !wordsOn(bundle, screen, []).pictures && picturesAt(bundle, following);
    if (found) {
      const chosen = Object.fromEntries(places.map((place, at) => [screen.answers[place], placeOf(found[at])]));
      steps[step] = { ...steps[step], screen: { ...screen, words: { ...screen.words, pictures: chosen } } };
    }
    // "Not sure" goes first, since it leaves the widest range to a step that several answers share.
    const unsure = advance(bundle, position, null);
    for (const next of [unsure, ...following]) visit(next);
  }
  visit(start(bundle));
  return pictures.length > 0 ? { ...bundle, steps, pictures } : bundle;
}

/** A different picture for each of these positions, of a product that suits the answer that led there. */
function picturesAt(bundle: Bundle, positions: Position[]): string[] | undefined {
  const found: string[] = [];
  for (const position of positions) {
    const last = position.turns.length - 1;
    const fits = (product: number) =>
      isFilter(bundle, position.turns[last].screen) ||
      reasonsFor(bundle, position, product).some(({ turn, basis }) => turn === last && basis === "fits");
    const picture = rank(bundle, position, CANDIDATES)
      .filter(fits)
      .map((product) => bundle.products[product].image)
      .find((image) => image && !found.includes(image));
    if (!picture) return undefined;
    found.push(picture);
  }
  return found;
}
