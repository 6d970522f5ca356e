// Usage: node bench/limits/caseQuery.ts
// Times one query over made-up cases: the scan, the reference set, and the products, bags and heat map that follow.
import { columnOf } from "../../src/core/shop/column.ts";
import { DEFAULT_WEIGHTS, type QueryCase } from "../../src/core/cases/case.ts";
import { caseAt, type CaseBase, caseWriter } from "../../src/core/cases/caseBase.ts";
import { recommendations, heatMap } from "../../src/core/cases/recommendations.ts";
import type { Feature } from "../../src/core/cases/feature.ts";
import { itemsOf, productValue } from "../../src/core/cases/items.ts";
import { referenceSet, scan } from "../../src/core/cases/referenceSet.ts";
import { wishFor } from "../../src/core/cases/wish.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { seededRandom } from "../../src/core/lib/random.ts";
import { NO_UNIT } from "../../src/walk/amount.ts";
import { medianTime, timed, timeText } from "../support/timing.ts";

const PRODUCTS = 500;
const QUERIES = 21;
const random = seededRandom(1);
const below = (limit: number) => Math.floor(limit * random());

const items = itemsOf({
  currency: NO_UNIT,
  products: range(PRODUCTS).map((product) => {
    const variant = { id: "", options: {}, price: 20 + below(900), inStock: random() < 0.9 };
    return {
      id: `p${product}`,
      name: `Product ${product}`,
      status: "active",
      url: null,
      image: null,
      variants: [variant],
    };
  }),
  productAttributes: range(12).map((at) => ({
    ...columnOf(
      at === 0 ? "type" : `feature ${at}`,
      range(PRODUCTS).map(() => (at % 3 === 1 ? `${below(100)}` : `value ${below(6)}`)),
    ),
    type: at % 3 === 1 ? "number" : "category",
  })),
});
const made = (about: Feature["about"], count: number) =>
  range(count).map((at): Feature => ({ id: `${about} ${at}`, name: "", about, levels: [] }));
const [needs, facts] = [made("wish", 10), made("shopper", 10)];

/** Every case has its own shopper, with ten facts, about three needs, three product wishes and two products. */
function baseOf(size: number): CaseBase {
  const writer = caseWriter(items, [...needs, ...facts]);
  const choices = (features: Feature[]) =>
    features.map(({ id }) => range(5).map((value) => writer.statement({ feature: id, values: [`${value}`] })));
  const [needed, known] = [choices(needs), choices(facts)];
  const wished = range(PRODUCTS).map((product) =>
    items.features
      .flatMap((feature) => wishFor(feature.id, productValue(feature, product)) ?? [])
      .map(writer.statement),
  );
  for (let index = 0; index < size; index++) {
    const bag = [...new Set(range(1 + below(3)).map(() => below(PRODUCTS)))];
    const groups = [
      needed.filter(() => random() < 0.3).map((values) => values[below(5)]),
      wished[bag[0]].filter(() => random() < 0.25),
    ];
    writer.add({
      groups: groups.filter(({ length }) => length > 0).map(writer.group),
      bag,
      rewards: bag.map(() => below(5) / 4),
      shopper: writer.profile(known.map((values) => values[below(5)])),
      owner: index,
      tie: below(2 ** 32),
    });
  }
  return writer.finish();
}

const nearest = (base: CaseBase, probe: QueryCase) => referenceSet(base, scan(base, probe), DEFAULT_WEIGHTS);
const available = range(PRODUCTS).filter((product) => items.variants[product].variant.inStock);

for (const cases of [100_000, 1_000_000]) {
  const base = baseOf(cases);
  const probes = range(QUERIES).map(() => caseAt(base, below(cases)));
  const time = async (work: (probe: QueryCase) => unknown) =>
    timeText(await medianTime(QUERIES, (turn) => timed(() => work(probes[turn]))));
  const whole = await time((probe) => {
    const neighbours = nearest(base, probe);
    return [
      recommendations(base, probe, neighbours, { item: 0, available }),
      heatMap(base, neighbours, DEFAULT_WEIGHTS),
    ];
  });
  console.log(`${cases} cases: whole query ${whole}; reference set ${await time((probe) => nearest(base, probe))}`);
}
