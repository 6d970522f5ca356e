import { levelsOf } from "../../core/shop/attribute.ts";
import { readList } from "../../core/shop/cells.ts";
import { cellOf } from "../../core/shop/column.ts";
import { facetsOf, offersOf, typeFacetOf } from "../../core/shop/facets.ts";
import { roleOf } from "../../core/shop/roles.ts";
import { bySize, chartFor, type SizeChart } from "../../core/shop/sizes.ts";
import { range } from "../../core/lib/numbers.ts";
import { keyOf } from "../../core/lib/text.ts";
import { changeProject, readProject } from "../store/project.ts";
import { readCatalog } from "../store/shop.ts";
import { checkUnchanged } from "./unchanged.ts";
import { noteDataChanged, readDecision, saveDecision } from "../store/decisions.ts";
import { goesInCircle, likelySuccessions, type Succession } from "../../core/shop/successors.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { readProducts, choicesByProduct } from "../store/products.ts";

const MOST_PARTS = 300;

/** The ways to name a part of the catalog, with the product type first. */
export function catalogParts(path: string) {
  return readProject(path, readCatalog)
    .productAttributes.filter(({ type }) => type === "category" || type === "list")
    .toSorted((a, b) => Number(roleOf(b.name) === "type") - Number(roleOf(a.name) === "type"))
    .map((attribute) => ({
      name: attribute.name,
      column: attribute.column ?? attribute.name,
      levels: levelsOf(attribute).slice(0, MOST_PARTS),
    }))
    .filter(({ levels }) => levels.length > 1);
}

/** The size charts, and the sizes in which each type of product can be bought. */
export function sizeCharts(path: string) {
  return readProject(path, (project) => {
    const catalog = readCatalog(project);
    const offers = offersOf(catalog);
    const facets = facetsOf(catalog, offers);
    const [size, type] = [facets.find(({ role }) => role === "size"), typeFacetOf(facets)];
    const byType = Map.groupBy(range(offers.length), (offer) => (type ? keyOf(cellOf(type, offer)) : ""));
    const types = [...byType.values()].map((group) => ({
      type: type ? cellOf(type, group[0]) : "",
      sizes: [...new Set(group.flatMap((offer) => (size ? readList(cellOf(size, offer)) : [])))].toSorted(bySize),
    }));
    return { charts: readDecision(project, "size charts"), types: types.filter(({ sizes }) => sizes.length > 1) };
  });
}

/** With no chart, shoppers are asked for the size itself again. */
export function saveSizeChart(path: string, type: string, chart: Omit<SizeChart, "type"> | null, was?: unknown): void {
  changeProject(path, (project) => {
    const charts = readDecision(project, "size charts");
    checkUnchanged("this size chart", was, chartFor(charts, type));
    const others = charts.filter((other) => keyOf(other.type) !== keyOf(type));
    saveDecision(project, "size charts", chart ? [...others, { type, ...chart }] : others);
    noteDataChanged(project);
  });
}

/** The new models that are confirmed, those that look likely, and every product to choose others from. */
export function listSuccessions(path: string) {
  return readProject(path, (project) => {
    const products = readProducts(project);
    const counts = choicesByProduct(project);
    const choices = Int32Array.from(products, ({ row }) => counts.get(row) ?? 0);
    const decided = readDecision(project, "successions");
    return {
      products: products.map(({ id, name }, place) => ({ id, name, choices: choices[place] })),
      successions: [...likelySuccessions(products, choices, decided), ...decided.filter(({ confirmed }) => confirmed)],
    };
  });
}

export function decideSuccession(path: string, decision: Succession): void {
  changeProject(path, (project) => {
    const { old, successor, confirmed } = decision;
    const others = readDecision(project, "successions").filter(
      (each) => each.old !== old || (each.successor !== successor && !(confirmed && each.confirmed)),
    );
    if (confirmed && goesInCircle(decision, others))
      throw new InputError("That would make a product its own successor.");
    saveDecision(project, "successions", [...others, decision]);
    noteDataChanged(project);
  });
}
