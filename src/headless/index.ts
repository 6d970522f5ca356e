import { type Bundle, BUNDLE_FORMAT, type BundleProduct, type Offer, type QuestionKind } from "../walk/bundle.ts";
import { cheapestOffers } from "../walk/fitting.ts";
import { rank } from "../walk/rank.ts";
import { openPlaces, type Position, type Reply, walk } from "../walk/walk.ts";
import { isPlace, isWalkable } from "../walk/walkable.ts";
import { noteOn, wordsOn } from "../walk/words.ts";

export { formatPrice } from "../walk/amount.ts";
export { colourwaysOf, rankModels } from "../walk/colourways.ts";
export { goesWellWith, moreLikeThis } from "../walk/companions.ts";
export { reasonsFor } from "../walk/reasons.ts";
export { setAt } from "../walk/set.ts";
export { advance, start } from "../walk/walk.ts";
export { type Bundle, BUNDLE_FORMAT, noteOn, type Position, rank, type Reply, walk, wordsOn };

/** A reply lists the `place` of each answer chosen. */
export type ShownAnswer = { place: number; label: string; detail?: string; picture?: string; swatch?: string };
export type ShownQuestion = { kind: QuestionKind; text: string; help?: string; answers: ShownAnswer[] };
/** `index` is its place in the bundle, and `price` that of its cheapest variant that fits. A `rating` is out of five. */
export type ShownProduct = BundleProduct & {
  index: number;
  price?: number;
  wasPrice?: number;
  rating?: number;
  ratingCount?: number;
};

/** There is no `question` once the questions are over. */
export type View = { question?: ShownQuestion; products: ShownProduct[]; position: Position };

/** Reads the text of `finder.json`. Refuses a format that this module does not know, and steps that lead nowhere. */
export function parseFinder(json: string): Bundle {
  try {
    const bundle: Bundle = JSON.parse(json);
    if (bundle.format <= BUNDLE_FORMAT && isWalkable(bundle) && hasProducts(bundle)) return bundle;
  } catch {
    // Whatever it tripped over, the remedy is the same.
  }
  throw new Error(`This is not an Asktree finder of format ${BUNDLE_FORMAT} or earlier, or it is damaged.`);
}

function hasProducts({ products, offers, belief }: Bundle): boolean {
  return products.length === belief.length && offers.every(({ product }) => isPlace(product, products));
}

/** What a shopper sees after `replies`: one per screen, with `null` for "Not sure". */
export function view(
  bundle: Bundle,
  replies: readonly Reply[],
  options: { top?: number; language?: string } = {},
): View {
  try {
    return viewAt(bundle, walk(bundle, replies), options.top ?? 12, options.language);
  } catch (cause) {
    throw new Error("These replies do not fit this finder, or it is damaged.", { cause });
  }
}

function viewAt(bundle: Bundle, position: Position, top: number, language?: string): View {
  const best = rank(bundle, position, top);
  const offers = cheapestOffers(bundle, position.offers, best);
  const { wasPrices, ratings, ratingCounts } = bundle.extras ?? {};
  const wasPriceOf = (offer?: Offer) => offer && wasPrices?.[bundle.offers.indexOf(offer)];
  return {
    question: questionAt(bundle, position, language),
    products: best.map((index) => ({
      ...bundle.products[index],
      image: offers.get(index)?.image ?? bundle.products[index].image,
      index,
      price: offers.get(index)?.price,
      wasPrice: wasPriceOf(offers.get(index)) || undefined,
      rating: ratings?.[index] || undefined,
      ratingCount: ratingCounts?.[index] || undefined,
    })),
    position,
  };
}

function questionAt(bundle: Bundle, position: Position, language?: string): ShownQuestion | undefined {
  const screen = position.pending.at(0);
  if (!screen) return undefined;
  const { text, help, labels, pictures } = wordsOn(bundle, screen, position.turns, language);
  const answers = openPlaces(bundle, position).map((place) => ({
    place,
    label: labels[place],
    detail: noteOn(bundle, screen, place, "detail", language),
    picture: pictures?.[place] ?? undefined,
    swatch: bundle.questions[screen.question].answers[screen.answers[place]].swatch,
  }));
  return { kind: bundle.questions[screen.question].kind, text, help, answers };
}
