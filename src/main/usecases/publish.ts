import { companionsOf } from "./companions.ts";
import { type FinderRequest, openFinder } from "./finder.ts";

/** The finder with all that an export carries. */
export function publishedFinder(request: FinderRequest) {
  const opened = openFinder(request);
  return { ...opened, bundle: { ...opened.bundle, companions: companionsOf(request, opened) } };
}
