import { afterEach, expect, test, vi } from "vitest";
import { range } from "../../src/core/lib/numbers.ts";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { inParts } from "../../src/core/publish/parts/inParts.ts";
import { view } from "../../src/headless/index.ts";
import { colourwaysOf, rankModels } from "../../src/walk/colourways.ts";
import { goesWellWith, moreLikeThis } from "../../src/walk/companions.ts";
import { addPart, homesOf, SAMPLED } from "../../src/walk/parts.ts";
import { progressOf } from "../../src/walk/progress.ts";
import { rank } from "../../src/walk/rank.ts";
import { reasonsFor } from "../../src/walk/reasons.ts";
import { relaxations } from "../../src/walk/relax.ts";
import { codeOf, followCode } from "../../src/walk/resultLink.ts";
import { advanceWhileKnown, keptReply } from "../../src/walk/resume.ts";
import { allowedOffers } from "../../src/walk/rules.ts";
import { setAt } from "../../src/walk/set.ts";
import { movesTo } from "../../src/walk/trail.ts";
import { isOpen, openPlaces, walk } from "../../src/walk/walk.ts";
import { load, reach, widen } from "../../src/widget/parts.extra.ts";
import { described } from "../../src/widget/words.extra.ts";
import { randomFinder, WORDS } from "../support/randomFinder.ts";

const SEEDS = 30 * Number(process.env.FUZZ ?? 1);
const sent = (value) => JSON.parse(JSON.stringify(value));
const repliesOf = ({ turns }) => turns.map(({ reply }) => reply);

afterEach(() => vi.unstubAllGlobals());

/** Gives a way to open the finder afresh, as a browser gets it. */
function hosted(whole, size) {
  const packedParts = [];
  const first = inParts(whole, size, (part) => `${packedParts.push(sent(part)) - 1}`);
  vi.stubGlobal("Asktree", { packedParts });
  return () => {
    const bundle = sent(first);
    addPart(bundle, bundle.parts.first);
    return bundle;
  };
}

/** All that a screen shows or reports of the first `top` products. */
function shown(bundle, { replies, text }, top) {
  const position = walk(bundle, replies);
  const { question, products } = view(bundle, replies, { top });
  const by = described(bundle, text)?.rankBy(position) ?? { bundle, position };
  const { specs, variants, cartIds, wasPrices, ...extras } = bundle.extras;
  const [perProduct, perOffer] = [Object.values(extras).filter(Array.isArray), [variants, cartIds, wasPrices]];
  const set = position.pending[0] ? [] : setAt(bundle, position);
  return {
    question,
    products,
    progress: progressOf(bundle, position),
    moves: movesTo(bundle, position),
    link: codeOf(bundle, position.turns),
    combinations: question?.kind === "tick-any" && ticks(position).map((reply) => isOpen(bundle, position, reply)),
    set: set.map((type) =>
      rank(bundle, type.position, 6).map((best) => [bundle.products[best], reasonsFor(bundle, type.position, best)]),
    ),
    cards: rankModels(by.bundle, by.position, top).map((product) => [
      colourwaysOf(bundle, position.offers, product),
      bundle.products[product],
      reasonsFor(bundle, position, product),
      specs.map(({ values, codes }) => values[codes[product]]),
      perProduct.map((list) => list[product]),
      position.offers
        .filter((offer) => bundle.offers[offer].product === product)
        .map((offer) => perOffer.map((list) => list[offer])),
    ]),
  };
}

function ticks({ pending: [{ answers }] }) {
  return range(2 ** answers.length).map((bits) => range(answers.length).filter((place) => (bits >> place) & 1));
}

function anyReply(random, bundle, position) {
  const { kind } = bundle.questions[position.pending[0].question];
  const replies = kind === "tick-any" ? ticks(position) : openPlaces(bundle, position).map((place) => [place]);
  return pick(random, [null, ...replies.filter((reply) => isOpen(bundle, position, reply))]);
}

/** Goes on from `replies`, by the typed `text` and the `later` answers, as the widget does. */
async function arrive(bundle, { replies, text, later = [] }) {
  const words = described(bundle, text);
  const known = (at) => (words?.reply(at) === undefined ? keptReply(bundle, at, later) : words.reply(at));
  const find = () => ({ replies: repliesOf(advanceWhileKnown(bundle, walk(bundle, replies), known)), words });
  expect(await reach(bundle, find)).toBe(true);
  return { replies: find().replies, text };
}

/** A link, or coming back from a product, is a new page. */
async function linkedTo(bundle, code, replies) {
  const follow = () => ({ replies: repliesOf(followCode(bundle, code).position) });
  await reach(bundle, follow);
  expect(follow().replies).toEqual(replies);
  return bundle;
}

async function expectSameExtras(random, whole, bundle, replies) {
  const [position, wanted] = [walk(bundle, replies), walk(whole, replies)];
  const [best] = rank(whole, wanted, 1);
  if (best === undefined) return;
  await load(bundle, homesOf(bundle, [...bundle.companions.bags[best], ...bundle.companions.alike[best]]));
  const related = (finder, at) => [
    goesWellWith(finder, best, at),
    moreLikeThis(finder, best, at.offers),
    moreLikeThis(finder, best, allowedOffers(finder, at.rules)),
  ];
  expect(related(bundle, position)).toEqual(related(whole, wanted));
  if (random() > 0.15) return;
  await load(bundle);
  const closest = (finder, at) => relaxations(finder, at, (offer) => !at.offers.includes(offer));
  const ranked = (finder, at) => closest(finder, at).map((way) => [way.dropped, rank(finder, way.position, 8)]);
  expect(ranked(bundle, position)).toEqual(ranked(whole, wanted));
}

test("whatever a shopper does, a finder in parts shows what the whole one shows", async () => {
  const loadedShares = [];
  for (const seed of range(SEEDS)) {
    const [whole, random] = [sent(randomFinder(seed)), seededRandom(seed)];
    if (!walk(whole, []).pending[0]) continue;
    const open = hosted(whole, pick(random, [12, 12, 30, Infinity]));
    for (const visit of range(3)) {
      let bundle = open();
      let at = { replies: [], text: "" };
      const go = async (move) => {
        at = await arrive(bundle, move);
        expect(at, `seed ${seed}`).toEqual(await arrive(whole, move));
      };
      const expectSame = (top) => expect(shown(bundle, at, top), `seed ${seed}`).toEqual(shown(whole, at, top));
      if (visit === 2 && seed % 3 === 0) await go({ replies: [], text: `For ${pick(random, WORDS)}` });
      let later = [];
      for (const _ of range(9)) {
        expectSame(SAMPLED);
        const [position, chance] = [walk(whole, at.replies), random()];
        if (chance < 0.08) {
          await widen({ bundle, replies: at.replies, position: walk(bundle, at.replies), missing: new Set() }, 70);
          expectSame(70);
        } else if (chance < 0.25 && !at.text) {
          bundle = await linkedTo(open(), codeOf(whole, position.turns), at.replies);
        } else if (position.pending[0]) {
          await go({ ...at, replies: [...at.replies, anyReply(random, whole, position)], later });
        } else {
          loadedShares.push(bundle.products.filter(Boolean).length / whole.products.length);
          await expectSameExtras(random, whole, bundle, at.replies);
          const turn = Math.floor(random() * at.replies.length);
          later = random() < 0.5 ? position.turns.slice(turn) : [];
          at = { ...at, replies: at.replies.slice(0, turn) };
        }
      }
    }
  }
  // Or the comparison would prove nothing.
  expect(loadedShares.filter((share) => share < 0.6).length).toBeGreaterThan(SEEDS / 2);
});

test("the parts together give back every list of the finder", async () => {
  for (const size of [20, Infinity]) {
    const whole = sent(randomFinder(3));
    const bundle = hosted(whole, size)();
    await load(bundle);
    const plain = (value) =>
      JSON.parse(JSON.stringify({ ...value, format: 0, parts: 0 }), (key, field) =>
        ["from", "bits", "held"].includes(key) ? undefined : field,
      );
    expect(plain(bundle)).toEqual(plain(whole));
  }
});
