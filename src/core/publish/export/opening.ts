import type { Bundle, BundleQuestion, Screen, Step } from "../../../walk/bundle.ts";
import { cheapestOffers } from "../../../walk/fitting.ts";
import { screensLeft } from "../../../walk/progress.ts";
import { rank } from "../../../walk/rank.ts";
import { openPlaces, type Position, start } from "../../../walk/walk.ts";
import { wordsOn } from "../../../walk/words.ts";
import { range } from "../../lib/numbers.ts";

const PRODUCTS = 24;

/**
 * A small bundle that draws the same first screen. It is read off the walk, so rules are applied already, and it names
 * what it keeps: whatever else a bundle has may be numbered by product, and waits for the whole.
 */
export function openingOf(bundle: Bundle): Bundle {
  const { format, title, madeUp, currency, languages, look, tracking, extras } = bundle;
  const position = start(bundle);
  const best = rank(bundle, position, PRODUCTS);
  const cheapest = cheapestOffers(bundle, position.offers, best);
  const screen = position.pending.at(0);
  return {
    format,
    title,
    madeUp,
    currency,
    languages,
    look,
    tracking,
    extras: extras && {
      ...extras,
      budgets: extras.budgets?.flatMap(([question, limits]) => (question === screen?.question ? [[0, limits]] : [])),
      variants: undefined,
      sizes: undefined,
      brands: undefined,
      blurbs: undefined,
      ratings: undefined,
      ratingCounts: undefined,
      colourGroups: undefined,
      colourNames: undefined,
      colourSwatches: undefined,
      setPlaces: undefined,
      wasPrices: undefined,
      cartIds: undefined,
      specs: undefined,
      wordTable: undefined,
    },
    products: best.map((product) => bundle.products[product]),
    offers: best.map((product, place) => ({ product: place, price: cheapest.get(product)?.price })),
    facets: [best.map(() => 0)],
    belief: best.map((_, place) => -place || 0),
    ...(screen ? firstQuestion(bundle, position, screen) : { questions: [], steps: [{ next: [], fallbacks: [] }] }),
  };
}

function firstQuestion(bundle: Bundle, position: Position, screen: Screen) {
  const question = bundle.questions[screen.question];
  const open = new Set(openPlaces(bundle, position).map((place) => screen.answers[place]));
  const closed = screen.answers.filter((answer) => !open.has(answer));
  const filters = question.facet !== undefined;
  const first: BundleQuestion = {
    ...question,
    facet: filters ? 0 : undefined,
    answers: question.answers.map(({ label }, answer) => ({ label, allows: open.has(answer) ? [0] : [] })),
  };

  // The steps on the way here keep their numbers, which a visit reports. A filter with no answers is passed unasked.
  const { path } = position;
  const end = Math.max(...path) + 1;
  // Empty steps stand for the longest way on, by which the widget shows progress.
  const depth = screensLeft(bundle, position);
  const steps = range(end + depth).map((step): Step => ({
    next: step >= end && step + 1 < end + depth ? [step + 1] : [],
    fallbacks: [],
  }));
  path.forEach((step, at) => {
    steps[step] =
      at + 1 < path.length
        ? { screen: { question: 1, answers: [], weights: [] }, next: [path[at + 1]], fallbacks: [] }
        : { screen: { ...screen, question: 0 }, next: range(screen.answers.length + 1).map(() => end), fallbacks: [] };
  });
  const shown = new Set(wordsOn(bundle, screen, []).pictures);
  return {
    questions: [first, { kind: "pick-one", text: "", answers: [], facet: 0 }],
    steps,
    pictures: bundle.pictures?.map((picture) => (shown.has(picture) ? picture : "")),
    // Only a rule closes an answer that is no filter's, and one that requires the empty set does so here.
    rules:
      !filters && closed.length > 0
        ? [{ action: "require", from: 0, bits: "", answers: closed.map((answer) => [0, answer]) }]
        : undefined,
  } satisfies Partial<Bundle>;
}
