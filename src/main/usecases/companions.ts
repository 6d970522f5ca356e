import { itemsOf } from "../../core/cases/items.ts";
import { strictRules } from "../../core/cases/strictRules.ts";
import { toCompanions } from "../../core/cases/toCompanions.ts";
import { triggerOf } from "../../core/publish/rules/withRules.ts";
import type { Companions } from "../../walk/companions.ts";
import { readBags } from "../store/bags.ts";
import { readProject } from "../store/project.ts";
import { type FinderRequest, type OpenFinder, openFinder } from "./finder.ts";
import { cached } from "../lib/cache.ts";

/** What the cases add to a bundle. */
export function companionsOf(request: FinderRequest, opened: OpenFinder): Companions | undefined {
  if (opened.bundle.extras?.bags === false) return undefined;
  const { catalog, orders } = readProject(request.path, readBags);
  return toCompanions(opened.bundle, itemsOf(catalog), orders, strictRules(opened, catalog));
}

/** The preview asks after every edit, though few change them. `products` are the ids that their numbers stand for. */
export function previewCompanions(request: FinderRequest) {
  const opened = openFinder(request);
  const { bundle, curation, fit } = opened;
  const products = bundle.products.map(({ id }) => id);
  const rules = curation.rules.map((rule) => [rule, triggerOf(fit, rule.place)]);
  const key = [request.path, opened.dataRevision, products, rules, bundle.extras?.bags];
  return { products, companions: cached("companions", key, () => companionsOf(request, opened)) };
}
