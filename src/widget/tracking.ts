import type { Bundle } from "../walk/bundle.ts";
import { loadExtra } from "./loadExtra.ts";

/**
 * Called once with a loaded bundle, but never in the app's preview. It listens to the element's events and gives the
 * bundle to show, which in an A/B test may be the rival or none at all.
 */
export async function track(finder: HTMLElement, bundle: Bundle): Promise<Bundle | undefined> {
  const extra = bundle.tracking && (await loadExtra("tracking"));
  return extra ? extra.listen(finder, bundle) : bundle;
}
