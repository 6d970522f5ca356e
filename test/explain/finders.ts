import * as fc from "fast-check";
import { seededRandom } from "../../src/core/lib/random.ts";
import { curate, openFinder } from "../../src/main/usecases/finder.ts";
import { advance, openPlaces, start } from "../../src/walk/walk.ts";
import { trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";

/** The tent shop, asked only for the season and the size of the party. */
export function tentFinder(settings = {}, moreProducts = []) {
  const { products, shoppers, reviews } = tentShop();
  return trained(
    {
      products: [...products, ...moreProducts],
      shoppers: shoppers.map(({ shopper_id, season, party }) => ({ shopper_id, season, party })),
      reviews,
    },
    settings,
  );
}

export function withRules(path, rules) {
  curate({ path }, "Add rules", () => ({ rules: rules.map((rule, index) => ({ id: `r${index}`, ...rule })) }));
  return { path, ...openFinder({ path }) };
}

/** A made-up finder of tick-any screens in a line, with random evidence. */
export function tickingBundle(seed, screens, boxes, count) {
  const random = seededRandom(seed);
  const numbers = (most) => Array.from({ length: count }, () => Math.round(most * (2 * random() - 1)));
  const places = Array.from({ length: boxes }, (_, place) => place);
  const questions = Array.from({ length: screens }, (_, index) => ({
    kind: "tick-any",
    text: `Screen ${index}`,
    answers: places.map((place) => ({ label: `Box ${place}`, evidence: numbers(30), unticked: numbers(4) })),
  }));
  const steps = questions.map((_, question) => ({
    screen: { question, answers: places, weights: places.map(() => 4) },
    next: [...places, 0].map(() => question + 1),
    fallbacks: [],
  }));
  return {
    products: numbers(0).map((_, index) => ({ id: `p${index}`, name: `Product ${index}` })),
    offers: numbers(0).map((_, product) => ({ product })),
    facets: [],
    belief: numbers(400),
    questions,
    steps: [...steps, { next: [], fallbacks: [] }],
  };
}

/** Anywhere that a shopper can get to. */
export const anyPosition = (bundle) =>
  fc.array(fc.option(fc.nat(255)), { maxLength: 6 }).map((choices) =>
    choices.reduce((position, choice) => {
      const places = openPlaces(bundle, position);
      if (choice === null || places.length === 0) return advance(bundle, position, null);
      const ticks = bundle.questions[position.pending[0].question].kind === "tick-any";
      return advance(
        bundle,
        position,
        ticks ? places.filter((place) => (choice >> place) & 1) : [places[choice % places.length]],
      );
    }, start(bundle)),
  );
