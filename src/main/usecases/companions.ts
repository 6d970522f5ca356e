import { itemsOf } from "../../core/cases/items.ts";
import { strictRules } from "../../core/cases/strictRules.ts";
import { toCompanions } from "../../core/cases/toCompanions.ts";
import type { Companions } from "../../walk/companions.ts";
import { readBags } from "../store/bags.ts";
import { readProject } from "../store/project.ts";
import { type FinderRequest, type OpenFinder, openFinder } from "./finder.ts";

/** What the cases add to a bundle. */
export function companionsOf(request: FinderRequest, opened: OpenFinder): Companions | undefined {
  if (opened.bundle.extras?.bags === false) return undefined;
  const { catalog, orders } = readProject(request.path, readBags);
  return toCompanions(opened.bundle, itemsOf(catalog), orders, strictRules(opened, catalog));
}

export function previewCompanions(request: FinderRequest): Companions | null {
  return companionsOf(request, openFinder(request)) ?? null;
}
