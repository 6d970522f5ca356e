import type { OpenProject } from "../project/openProject.ts";

/** Her choices of how answers come back, and of an A/B test. The cart attribute is offered only for Shopify. */
export function TrackingSettings(_props: { project: OpenProject; shopify: boolean }) {
  return null;
}
