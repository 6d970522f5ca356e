import type { Companions } from "../../walk/companions.ts";
import type { FinderRequest, OpenFinder } from "./finder.ts";

/** What the cases add to a bundle. */
export function companionsOf(_request: FinderRequest, _opened: OpenFinder): Companions | undefined {
  return undefined;
}
