import type { Bundle } from "../walk/bundle.ts";

/**
 * Called once with a loaded bundle, but never in the app's preview. It listens to the element's events and gives the
 * bundle to show, which in an A/B test may be the rival or none at all.
 */
export function track(_finder: HTMLElement, bundle: Bundle): Bundle | undefined {
  return bundle;
}
