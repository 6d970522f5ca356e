import { InputError } from "../../core/lib/inputError.ts";
import { type AbTest, beaconFault, type TrackingChoices } from "../../core/finder/tracking.ts";
import { curate, type FinderRequest, openFinder } from "./finder.ts";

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
