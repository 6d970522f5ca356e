import { abTestResults } from "../../core/analysis/results/abTest.ts";
import { earningsOf } from "../../core/analysis/results/earnings.ts";
import { reportsAnywhere, type AbTest, beaconFault, type TrackingChoices } from "../../core/finder/tracking.ts";
import { trafficOf, trafficOn } from "../../core/analysis/results/traffic.ts";
import { usualTarget } from "../../core/publish/export/targets.ts";
import { listEditions } from "../store/editions.ts";
import { type Project, readProject } from "../store/project.ts";
import { readSales, readSalesPeriod } from "../store/sales.ts";
import { readFacts } from "../store/shop.ts";
import { hasVisits, readVisits } from "../store/visits.ts";
import { exportChoice } from "./exportChoice.ts";
import { type FinderRequest, openFinder, readFinder, curate } from "./finder.ts";
import { currencyUnit, isCurrencyCode } from "../sources/currency.ts";
import { cached } from "../lib/cache.ts";
import { InputError } from "../../core/lib/inputError.ts";

export type Tallies = ReturnType<typeof tallyVisits>;
export type Results = ReturnType<typeof resultsOf>;

export const NO_VISITS = { visits: 0, earnings: null, traffic: null, tests: [] };

export function projectHasVisits(path: string): boolean {
  return readProject(path, hasVisits);
}

/** The slow part of the results, which only an import can change. */
export function tallyVisits(request: FinderRequest) {
  return readFinder(request, (project, { id }) =>
    cached("visitTallies", [request.path, listEditions(project, id), readFacts(project).dataRevision], () =>
      tally(project, id),
    ),
  );
}

function tally(project: Project, finder: number) {
  const visits = readVisits(project).filter((visit) => visit.finder === finder);
  const period = readSalesPeriod(project, finder);
  return {
    visits: visits.length,
    earnings: earningsOf(visits, readSales(project, period), period),
    traffic: trafficOf(visits),
    tests: abTestResults(visits),
  };
}

/** What real visits say of a finder, laid on its flowchart as it is today. */
export function resultsOf(request: FinderRequest, { traffic, ...tallies }: Tallies) {
  const { finder, fit, bundle, curation } = openFinder(request);
  const code = tallies.earnings?.currency;
  const platform = bundle.extras?.platform;
  return {
    finder: finder.name,
    platform,
    target: exportChoice(request).to ?? usualTarget(platform),
    reporting: reportsAnywhere(curation.tracking ?? {}),
    savingWithOrders: Boolean(curation.tracking?.cart),
    currency: code && isCurrencyCode(code) ? currencyUnit(code) : bundle.currency,
    ...tallies,
    traffic: traffic && { funnel: traffic.funnel, ...trafficOn(traffic.steps, fit, bundle) },
  };
}

/** What is not given stays as it is. An empty `beacon` switches it off, and a `test` of `null` ends the test. */
export type TrackingChange = Omit<TrackingChoices, "test"> & { test?: Omit<AbTest, "began"> | null };

export function readTracking(request: FinderRequest): TrackingChoices {
  return openFinder(request).curation.tracking ?? {};
}

export function changeTracking(request: FinderRequest, { test, ...channels }: TrackingChange): void {
  const fault = channels.beacon && beaconFault(channels.beacon);
  if (fault) throw new InputError(fault);
  if (test?.second !== undefined && test.first === test.second)
    throw new InputError("Choose two different versions to compare.");
  // Opening a version that does not exist says so.
  for (const version of [test?.first, test?.second]) if (version !== undefined) openFinder({ ...request, version });

  const label = test ? "Start an A/B test" : test === null ? "End the A/B test" : "Change how visits are reported";
  curate(request, label, ({ tracking }) => {
    const changed = { ...tracking, ...channels };
    return {
      tracking: {
        ...changed,
        beacon: changed.beacon || undefined,
        test: test ? { ...test, began: new Date().toISOString() } : test === null ? undefined : changed.test,
      },
    };
  });
}
