import { columnOf } from "../../src/core/shop/column.ts";
import { offersOf } from "../../src/core/shop/facets.ts";
import { UNTOUCHED } from "../../src/core/finder/curation.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { withoutRuledOut } from "../../src/core/publish/rules/ruledOut.ts";
import { withRules } from "../../src/core/publish/rules/withRules.ts";

const SIZES = ["S", "M", "L"];
const BRANDS = ["Alder", "Birch", "Cedar"];
const answer = (id, parts) => ({ id, label: id, parts: parts?.map((part) => answer(part)) });

/** Two filters, a question with a merged answer, a second use of it unmerged, boxes, and an own question. */
const QUESTIONS = [
  { id: "size", kind: "pick-one", facet: 0, answers: SIZES.map((size) => answer(size)) },
  { id: "budget", kind: "pick-one", facet: 1, answers: [answer("cheap"), answer("dear")] },
  { id: "use", kind: "pick-one", answers: [answer("town+road", ["town", "road"]), answer("trail")] },
  { id: "use", kind: "pick-one", answers: [answer("town"), answer("road"), answer("trail")] },
  { id: "needs", kind: "tick-any", answers: [answer("light"), answer("warm"), answer("dry")] },
  { id: "gift", kind: "pick-one", answers: [answer("yes"), answer("no")] },
].map((question) => ({ ...question, text: question.id }));

export const FITS = {
  size: (variant, id) => variant.size === id,
  budget: (variant, id) => variant.price < 100 === (id === "cheap"),
};

/** A made-up catalog, a flowchart of any shape over it, and any rules. `variants` is the catalog as a plain list. */
export function anyFinder(seed) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(limit * random());
  const some = (items) => [...new Set([pick(random, items), pick(random, items)])];

  const brands = range(4 + below(9)).map(() => pick(random, BRANDS));
  const products = brands.map((_, index) => ({
    id: `p${index}`,
    name: `Product ${index}`,
    status: "active",
    variants: some(SIZES).map((size) => ({
      id: `p${index}-${String(size)}`,
      options: { Size: size },
      price: 20 * (1 + below(9)),
      inStock: random() < 0.85,
    })),
  }));
  const variants = products.flatMap(({ id: product, variants: own }, index) =>
    own.map((variant) => ({ ...variant, product, brand: brands[index], size: variant.options.Size })),
  );

  const count = 2 + below(6);
  const screenOf = (question) => {
    const answers = range(QUESTIONS[question].answers.length).toSorted(() => random() - 0.5);
    return { question, answers, weights: answers.map(() => 1 + below(4)) };
  };
  const steps = range(count).map((index) => {
    const step = { id: `step${index}`, share: 1 / (index + 1), next: [], fallbacks: [] };
    if (index === count - 1 || (index > 1 && random() < 0.3)) return step;
    const later = () => index + 1 + below(Math.min(3, count - index - 1));
    const screen = screenOf(below(QUESTIONS.length));
    const { facet, kind } = QUESTIONS[screen.question];
    const next = range(screen.answers.length + Number(facet !== undefined || kind === "tick-any")).map(later);
    if (facet !== undefined) return { ...step, screen, next };
    if (random() < 0.5) return { ...step, screen, next, unsure: later() };
    return { ...step, screen, next, fallbacks: range(below(3)).map(() => screenOf(2 + below(4))) };
  });

  const anyCondition = () =>
    pick(random, [
      { products: some(products).map(({ id }) => id) },
      { field: "brand", values: some(BRANDS) },
      { field: "size", values: some(SIZES) },
      { field: "variant price", ...pick(random, [{ below: 100 }, { from: 60 }, { from: 40, below: 140 }]) },
    ]);
  const anyAnswer = () => {
    const { id, answers } = pick(random, QUESTIONS);
    const chosen = pick(random, answers);
    return { question: id, answer: chosen.id, parts: chosen.parts?.map((part) => part.id) };
  };
  const rules = range(below(16)).map((index) => ({
    id: `rule${index}`,
    place: random() < 0.1 ? "finder" : pick(random, [{ step: pick(random, steps).id }, anyAnswer(), anyAnswer()]),
    action: pick(random, ["require", "exclude", "pin", "boost", "bury"]),
    conditions: range(1 + below(2))
      .map(anyCondition)
      .filter((one, at) => at === 0 || !one.products),
  }));

  const catalog = {
    currency: { before: "$", after: "" },
    products,
    productAttributes: [{ ...columnOf("Brand", brands), type: "category" }],
  };
  const storefront = withoutRuledOut(catalog, rules);
  const offered = offersOf(storefront).map(({ variant }) => variants.find(({ id }) => id === variant.id));
  const ids = [...new Set(offered.map(({ product }) => product))];
  const anyScores = () => ids.map(() => 40 * below(5));
  const learned = {
    products: ids.map((id) => ({ id, name: id })),
    offers: offered.map(({ product, price }) => ({ product: ids.indexOf(product), price })),
    facets: [offered.map(({ size }) => SIZES.indexOf(size)), offered.map(({ price }) => Number(price >= 100))],
    belief: anyScores(),
    questions: QUESTIONS.map((question) => ({
      ...question,
      answers: question.answers.map(({ label }, code) =>
        question.facet === undefined ? { label, evidence: anyScores() } : { label, allows: [code] },
      ),
    })),
    steps,
  };
  const sources = { fit: { questions: QUESTIONS, steps }, curation: { ...UNTOUCHED, rules }, storefront };
  return { ...sources, bundle: withRules(learned, sources), rules, variants, offered };
}
