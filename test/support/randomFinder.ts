import { range } from "../../src/core/lib/numbers.ts";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { offerSet } from "../../src/core/publish/rules/withRules.ts";

export const WORDS = ["rain", "snow", "city"];

/**
 * A made-up bundle with all that a finder can have: two levels of types that overlap and have gaps, sizes, advice,
 * must-haves, fallbacks, steps with scores of their own, rules of each kind, and every list of the extras.
 */
export function randomFinder(seed, count = 400) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(limit * random());
  const some = (list, share) => list.filter(() => random() < share);
  const all = range(count);
  // Few values, so that there are ties.
  const scores = () => all.map(() => below(9) - 4);
  const types = all.map(() => below(13));
  const offers = all.flatMap((product) => range(1 + below(3)).map(() => ({ product, price: 10 + below(90) })));
  const facets = [offers.map(({ product }) => types[product]), offers.map(() => below(3))];
  const [questions, steps, rules, pictures] = [[], [], [], []];

  const screenOf = (question) => ({
    question: questions.push({ text: `Question ${questions.length}?`, ...question }) - 1,
    answers: range(question.answers.length),
    weights: question.answers.map(() => 1 + below(4)),
    words: random() < 0.3 ? { pictures: { 0: pictures.push(`/${pictures.length}.png`) - 1 } } : undefined,
  });
  const filter = (facet, groups) =>
    screenOf({
      kind: "pick-one",
      facet,
      role: ["type", "size"][facet],
      answers: groups.map((allows) => ({
        label: `Any of ${allows.join()}`,
        allows,
        prefers: random() < 0.2 ? allows.slice(1) : undefined,
        evidence: random() < 0.2 ? scores() : undefined,
      })),
    });
  const advice = (must) => {
    const kind = must ? "tick-any" : pick(random, ["pick-one", "tick-any"]);
    const answers = range(3).map((answer) => ({
      label: `Answer ${answer}`,
      evidence: scores(),
      unticked: kind === "tick-any" ? scores() : undefined,
      matches: offerSet(some(all, pick(random, [0.005, 0.3]))),
      often: offerSet(some(all, 0.2)),
      matchesOnly: random() < 0.5,
    }));
    const screen = screenOf({ kind, must, answers });
    for (const answer of must ? screen.answers : [])
      rules.push({
        action: "require",
        answers: [[screen.question, answer]],
        ...offerSet(some([...offers.keys()], 0.1)),
      });
    return screen;
  };
  const stepOf = (screen, childrenOf = () => []) => {
    const step = { screen, fallbacks: [], scores: random() < 0.15 ? scores() : undefined };
    const number = steps.push(step) - 1;
    step.next = childrenOf(step);
    return number;
  };
  const straight = (screen, following) =>
    stepOf(screen, (step) => {
      const next = following();
      if (questions[screen.question].facet === undefined && random() < 0.3) step.fallbacks = [advice()];
      else step.unsure = next;
      return range(screen.answers.length + 1).map(() => next);
    });
  const tail = () => straight(advice(random() < 0.3), () => straight(filter(1, [[0], [1], [2]]), stepOf));
  const fork = (groups, following) => stepOf(filter(0, groups), () => [...groups.map(following), tail()]);
  const kinds = (codes) =>
    random() < 0.7
      ? fork(
          some(codes, 0.8).map((code) => [code]),
          tail,
        )
      : tail();
  const departments = () => fork([[0, 1, 2, 3, 4], [4, 5, 6], [7], [8, 9, 10, 11]], kinds);
  if (random() < 0.25) straight(advice(random() < 0.5), departments);
  else departments();

  for (const _ of range(below(8))) {
    const action = pick(random, ["require", "exclude", "pin", "boost", "bury"]);
    const question = below(Math.min(8, questions.length));
    const [chosen, share] = [some(range(13), pick(random, [0.15, 0.8])), pick(random, [0.02, 1])];
    const held = [...offers.keys()].filter((offer) => chosen.includes(facets[0][offer]) && random() < share);
    rules.push({
      action,
      lift: action === "boost" ? 7 : undefined,
      ...(random() < 0.6 ? { step: below(pick(random, [3, steps.length])) } : { answers: [[question, 0]] }),
      ...offerSet(held),
    });
  }

  const product = (id) => ({ id, name: `Product ${id} ${random()}`, url: `/products/${id}` });
  const spoken = WORDS.map(() => some(all, 0.1));
  return {
    format: 2,
    title: `Finder ${seed}`,
    madeUp: true,
    currency: { before: "$", after: "" },
    products: all.map((index) => product(`p${index}`)),
    offers,
    facets,
    belief: scores(),
    questions,
    steps,
    rules,
    pictures,
    extras: {
      compare: true,
      ownWords: true,
      variants: offers.map((_, offer) => `Variant ${offer}`),
      cartIds: offers.map((_, offer) => offer + 1),
      wasPrices: offers.map(({ price }) => pick(random, [0, 2 * price])),
      brands: all.map(() => `Brand ${below(5)}`),
      blurbs: all.map(() => `Blurb ${random()}`),
      ratings: all.map(() => below(6)),
      ratingCounts: all.map(() => below(50)),
      colourGroups: all.map((index) => (index % 40 < 8 ? 1 + (index >> 2) : 0)),
      families: all.map((index) => (index % 40 < 16 ? 1 + (index >> 3) : 0)),
      colourNames: all.map((index) => `Colour ${index % 4}`),
      colourSwatches: all.map((index) => `#00${index % 4}`),
      setPlaces: random() < 0.4 ? types.map((type) => [1, 7, 9].indexOf(type) + 1) : undefined,
      setNames: ["Board", "Boots", "Bindings"].map((name) => ({ name })),
      specs: [{ name: "Weight", values: range(50).map((grams) => `${grams} g`), codes: all.map(() => below(50)) }],
      wordTable: {
        words: WORDS,
        counts: spoken.map(({ length }) => length),
        gaps: spoken.flatMap((products) => products.map((each, at) => each - (products[at - 1] ?? 0))),
        evidence: spoken.flat().map(() => below(20)),
        tags: questions.flatMap(({ kind, must }, question) =>
          kind === "tick-any" && !must ? { question, phrases: WORDS.map((word) => [word]) } : [],
        ),
        screens: 4,
      },
    },
    companions: {
      bags: all.map(() => range(3).map(() => below(count + 20))),
      alike: all.map(() => range(4).map(() => below(count))),
      products: range(20).map((index) => product(`outside${index}`)),
      offers: range(20).map((index) => ({ product: index, price: 5 })),
      rules: [],
    },
  };
}
