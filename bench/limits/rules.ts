// The time of one answer, and of the checklist, without rules and with a dozen: npx node bench/limits/rules.ts TRAINED_PROJECT
import { checklistOf } from "../../src/core/analysis/checklist/checklist.ts";
import { toBundle } from "../../src/core/publish/toBundle.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { fieldChoices, statedValues } from "../../src/core/publish/rules/choices.ts";
import type { Condition, Rule } from "../../src/core/finder/rule.ts";
import { withoutRuledOut } from "../../src/core/publish/rules/ruledOut.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { cheapestOffers } from "../../src/walk/fitting.ts";
import { rank } from "../../src/walk/rank.ts";
import type { RuleAction } from "../../src/walk/rules.ts";
import { advance, openPlaces, type Reply, start, walk } from "../../src/walk/walk.ts";
import { medianTime, timed, timeText } from "../support/timing.ts";

const VISITS = 100;
const TOP = 12;

const opened = openFinder({ path: process.argv[2] });
const { fit } = opened;
const random = seededRandom(1);

const time = async (turns: number, work: (turn: number) => unknown) =>
  timeText(await medianTime(turns, (turn) => timed(() => work(turn))));

/** Every shopper meets them all: the finder's, and those of its first step. */
function madeUpRules(): Rule[] {
  const { storefront, bundle } = opened;
  const values = fieldChoices(storefront).flatMap(({ id }) =>
    statedValues(storefront, id).values.flatMap(({ label, products }) =>
      products < bundle.products.length / 4 ? { field: id, values: [label] } : [],
    ),
  );
  const named = (): Condition => ({ products: range(3).map(() => pick(random, bundle.products).id) });
  const actions: RuleAction[] = ["exclude", "pin", "boost", "boost", "boost", "bury"];
  return (["finder", { step: fit.steps[0].id }] as const).flatMap((place, first) =>
    actions.map((action, index) => ({
      id: `${first} ${index}`,
      place,
      action,
      conditions: [action === "pin" || values.length === 0 ? named() : pick(random, values)],
    })),
  );
}

for (const rules of [[], madeUpRules()]) {
  const curation = { ...opened.curation, rules };
  const storefront = withoutRuledOut(opened.storefront, rules);
  const bundle = toBundle(fit, curation, storefront);
  const walks = range(VISITS).flatMap(() => {
    const replies: Reply[] = [];
    for (let position = start(bundle); position.pending.length > 0;) {
      replies.push([pick(random, openPlaces(bundle, position))]);
      position = advance(bundle, position, replies[replies.length - 1]);
    }
    return replies.map((_, last) => replies.slice(0, last + 1));
  });
  // As the widget does it: the whole walk again, the next screen's answers, the best products and their prices.
  const answer = await time(walks.length, (turn) => {
    const position = walk(bundle, walks[turn]);
    openPlaces(bundle, position);
    cheapestOffers(bundle, position.offers, rank(bundle, position, TOP));
  });
  console.log({
    products: bundle.products.length,
    steps: bundle.steps.length,
    rules: rules.length,
    "one answer": answer,
    bundle: await time(3, () => toBundle(fit, curation, withoutRuledOut(opened.storefront, rules))),
    checklist: await time(3, () => checklistOf({ fit, curation, storefront, bundle })),
  });
}
