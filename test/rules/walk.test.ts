import * as fc from "fast-check";
import { expect, test } from "vitest";
import { reachableIn } from "../../src/core/analysis/checklist/reachable.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { ruleEffects } from "../../src/core/publish/rules/effects.ts";
import { offerSet } from "../../src/core/publish/rules/withRules.ts";
import { rank, scores } from "../../src/walk/rank.ts";
import { allowedOffers, holds } from "../../src/walk/rules.ts";
import { advance, isOpen, openPlaces, start } from "../../src/walk/walk.ts";
import { anyFinder, FITS } from "./anyFinder.ts";

const forAnyFinder = (check, numRuns = 300) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => void check(anyFinder(seed))),
    { numRuns },
  );

function meets(variant, { conditions }) {
  return conditions.every(({ products, field, values, from = 0, below = Infinity }) => {
    if (products) return products.includes(variant.product);
    return values ? values.includes(variant[field]) : variant.price >= from && variant.price < below;
  });
}

const obeys = (variant, rule) =>
  rule.unless?.(variant) || ({ require: meets(variant, rule), exclude: !meets(variant, rule) }[rule.action] ?? true);

/**
 * A slow judge that knows nothing of bundles. Its state is the step, the screens left there, the variants that fit the
 * shopper's filters, and the rules in force: a list for each moment at which some came into force.
 */
function judgeOf({ fit: { questions, steps }, rules, variants }) {
  const left = ({ fitting, inForce }) =>
    fitting.filter((variant) => inForce.flat().every((rule) => obeys(variant, rule)));
  const enforce = (state, more) => ({
    ...state,
    inForce: [...state.inForce, more.filter((rule) => !state.inForce.flat().includes(rule))],
  });
  const enter = (state, step) => {
    const { id, screen, fallbacks } = steps[step];
    const here = rules.filter(({ place }) => place.step === id);
    return { ...enforce(state, here), step, screens: screen ? [screen, ...fallbacks] : [] };
  };
  const reply = (state, places, narrows = true) => {
    const [screen, ...screens] = state.screens;
    const { id, facet, answers } = questions[screen.question];
    const chosen = (places ?? []).map((place) => answers[screen.answers[place]]);
    const names = chosen.flatMap((answer) => [answer, ...(answer.parts ?? [])]).map((answer) => answer.id);
    const rulesOf = (ids) =>
      rules.filter(
        ({ place }) =>
          place.question === id && [place.answer, ...(place.parts ?? [])].some((name) => ids.includes(name)),
      );
    // A merged answer shows what any of its parts would, so "Only show" on one part spares the other's products.
    const brought = rulesOf(names).map((rule) => {
      const others = (chosen[0].parts ?? []).map((part) => rulesOf([part.id])).filter((own) => !own.includes(rule));
      const unless = (variant) => others.some((own) => own.every((other) => obeys(variant, other)));
      return rule.action === "require" && others.length > 0 ? { ...rule, unless } : rule;
    });
    const fitting = state.fitting.filter(
      (variant) => !narrows || !FITS[id] || !places || FITS[id](variant, chosen[0].id),
    );
    const moved = enforce({ ...state, fitting, screens }, brought);
    const step = steps[state.step];
    if (screen !== step.screen) return moved;
    if (places?.length) return enter(moved, step.next[Math.min(...places)]);
    if (places || facet !== undefined) return enter(moved, step.next.at(-1));
    return step.unsure === undefined ? moved : enter(moved, step.unsure);
  };
  const singles = (state) => range(state.screens[0].answers.length).map((place) => [place]);
  const canEnd = (state) =>
    left(state).length > 0 && (!state.screens[0] || [null, ...singles(state)].some((one) => canEnd(reply(state, one))));
  const open = (state) =>
    singles(state)
      .filter((one) => canEnd(reply(state, one)))
      .flat();
  const settle = (state) => {
    if (!state.screens[0]) return state;
    const places = open(state);
    const asked = places.length > (FITS[questions[state.screens[0].question].id] ? 1 : 0);
    return asked ? state : settle(reply(state, places.length > 0 ? places : null, false));
  };
  const everything = {
    fitting: variants.filter(({ inStock }) => inStock),
    inForce: [rules.filter(({ place }) => place === "finder")],
  };
  return {
    first: settle(enter(everything, 0)),
    fitsSomePath: (variant) => canEnd(enter({ ...everything, fitting: [variant] }, 0)),
    left,
    open,
    isOpen: (state, places) => canEnd(reply(state, places)),
    after: (state, places) =>
      places?.length || canEnd(reply(state, places)) ? settle(reply(state, places)) : { ...state, screens: [] },
  };
}

/** Every position that the widget lets a shopper reach, with the judge's state beside it. */
function everyPosition(finder) {
  const { bundle } = finder;
  const judge = judgeOf(finder);
  const from = (position, state) => {
    const [screen] = position.pending;
    const places = openPlaces(bundle, position);
    const boxes = screen && bundle.questions[screen.question].kind === "tick-any";
    const ticked = boxes
      ? [[], places, places.slice(1)].filter((all) => !all.length || isOpen(bundle, position, all))
      : [];
    const replies = screen ? [null, ...places.map((place) => [place]), ...ticked] : [];
    return [
      { position, state, judge },
      ...replies.flatMap((reply) => from(advance(bundle, position, reply), judge.after(state, reply))),
    ];
  };
  return from(start(bundle), judge.first);
}

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b) || expect(a).toEqual(b);

test("on any path, under any rules, the offers left and the answers offered are those that a slow judge finds", async () => {
  let narrowed = 0;
  await forAnyFinder((finder) => {
    const { bundle, offered } = finder;
    const all = everyPosition(finder);
    const showsAnything = all[0].position.offers.length > 0;
    for (const { position, state, judge } of all) {
      same(
        position.offers.map((offer) => offered[offer].id),
        judge.left(state).map(({ id }) => id),
      );
      same(position.pending, state.screens);
      same(position.offers.length > 0, showsAnything);
      same(
        allowedOffers(bundle, position.rules).map((offer) => offered[offer].id),
        judge.left({ ...state, fitting: offered }).map(({ id }) => id),
      );
      if (position.pending.length === 0) continue;
      same(openPlaces(bundle, position), judge.open(state));
      if (bundle.questions[position.pending[0].question].kind === "tick-any")
        same(isOpen(bundle, position, [0, 2]), judge.isOpen(state, [0, 2]));
      if (judge.left(state).length < state.fitting.length) narrowed++;
    }
  });
  expect(narrowed).toBeGreaterThan(500);
});

test("an answer that is not on offer is still held to the rules", async () => {
  let forced = 0;
  await forAnyFinder((finder) => {
    for (const { position, state, judge } of everyPosition(finder).slice(0, 10)) {
      if (position.pending.length === 0 || isOpen(finder.bundle, position, [0])) continue;
      forced++;
      same(advance(finder.bundle, position, [0]).offers.length, judge.left(judge.after(state, [0])).length);
    }
  });
  expect(forced).toBeGreaterThan(20);
});

test("pins come first where they fit, the buried last, and the rule further down has its way", async () => {
  let moved = 0;
  await forAnyFinder((finder) => {
    const { bundle } = finder;
    for (const { position, state, judge } of everyPosition(finder).slice(0, 60)) {
      const learned = scores(bundle, position);
      const standings = [...Map.groupBy(judge.left(state), ({ product }) => product)].map(([id, own]) => {
        const product = bundle.products.findIndex((other) => other.id === id);
        const moves = (rule) => own[rule.action === "bury" ? "every" : "some"]((variant) => meets(variant, rule));
        const boosts = state.inForce.flat().filter((rule) => rule.action === "boost" && moves(rule));
        const moment = state.inForce.findLastIndex((rules) =>
          rules.some((rule) => /pin|bury/.test(rule.action) && moves(rule)),
        );
        const pin = state.inForce[moment]?.find((rule) => rule.action === "pin" && moves(rule));
        const tier = pin
          ? [1, moment, -finder.rules.indexOf(pin), -(pin.conditions[0].products?.indexOf(id) ?? 0)]
          : [moment < 0 ? 0 : -1, 0, 0, 0];
        const told = ruleEffects(bundle, position, product).map(({ does }) => does);
        same(
          [told.includes("pins"), told.includes("buries"), told.filter((does) => does === "boosts").length],
          [tier[0] === 1, tier[0] === -1, boosts.length],
        );
        if (moment >= 0) moved++;
        return { product, keys: [...tier, learned[product] + 206 * boosts.length, -product] };
      });
      const expected = standings
        .toSorted((a, b) => b.keys.map((key, at) => key - a.keys[at]).find(Boolean))
        .map(({ product }) => product);
      for (const top of [1, 2, Infinity]) same(rank(bundle, position, top), expected.slice(0, top));
    }
  });
  expect(moved).toBeGreaterThan(500);
});

test("what a finder-wide rule turns away is not in the bundle, and no rule names anything private", async () => {
  await forAnyFinder(({ bundle, offered, rules }) => {
    const wide = rules.filter(({ place }) => place === "finder");
    expect(offered.filter((variant) => !wide.every((rule) => obeys(variant, rule)))).toEqual([]);
    expect(JSON.stringify(bundle.rules ?? [])).not.toMatch(/alder|birch|cedar|brand|size|price|rule\d|step\d|p\d/i);
  });
});

test("the checklist's survey ends on every offer that fits some path to its end, and on none that no path shows", async () => {
  await forAnyFinder((finder) => {
    const ends = (positions) => new Set(positions.flatMap(({ pending, offers }) => (pending.length > 0 ? [] : offers)));
    const surveyed = ends(reachableIn(finder.bundle).positions);
    const reached = ends(everyPosition(finder).map(({ position }) => position));
    const { fitsSomePath } = judgeOf(finder);
    expect([...surveyed].filter((offer) => !reached.has(offer))).toEqual([]);
    expect([...reached].filter((offer) => fitsSomePath(finder.offered[offer]) && !surveyed.has(offer))).toEqual([]);
  });
});

test("a set of offers holds just those", async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(fc.nat(60)), (offers) => {
      const sorted = offers.toSorted((a, b) => a - b);
      expect(range(70).filter((offer) => holds(offerSet(sorted), offer))).toEqual(sorted);
    }),
  );
});
