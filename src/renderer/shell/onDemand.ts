import { type ComponentType, lazy } from "react";

/** A component whose code is fetched when it is first shown. Show it inside a `Contained`. */
export function onDemand<Props>(load: () => Promise<ComponentType<Props>>) {
  return lazy(async () => ({ default: await load() }));
}
