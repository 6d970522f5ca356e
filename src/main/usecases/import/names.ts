import { mentionMatcher, nameOf, type Resolution } from "../../../core/ingest/mentions.ts";
import { InputError } from "../../../core/lib/inputError.ts";
import { sum } from "../../../core/lib/numbers.ts";
import { byText, keyOf } from "../../../core/lib/text.ts";
import { noteDataChanged } from "../../store/decisions.ts";
import { readResolved, saveResolved } from "../../store/importChoices.ts";
import { undoably } from "../../store/lastImport.ts";
import { mentionCounts, readMentions } from "../../store/mentions.ts";
import { readProducts } from "../../store/products.ts";
import { changeProject, type Project, readProject } from "../../store/project.ts";
import { readFacts } from "../../store/shop.ts";
import { cached } from "../../lib/cache.ts";
import { MAX_CANDIDATES, productChoice, readMatchable } from "./mentions.ts";
import { rematch } from "./rematch.ts";

/** A name in orders or reviews that the catalog does not settle. `product` is left out until it is decided. */
export type ListedName = {
  name: string;
  /** How many orders and reviews have it. */
  count: number;
  product?: string | null;
  candidates: { id: string; label: string }[];
};

/** Of those that are open. */
const MOST_LISTED = 200;

/** The commonest first. */
export function listNames(path: string): { names: ListedName[]; open: number; products: ListedName["candidates"] } {
  return readProject(path, (project) =>
    cached("names", [path, readFacts(project), [...readResolved(project)]], () => namesIn(project)),
  );
}

function namesIn(project: Project) {
  const [products, stored] = [readMatchable(project), readMentions(project)];
  const match = mentionMatcher(
    products,
    readResolved(project),
    stored.map(({ mention }) => mention),
  );
  const unsettled = stored
    .map(({ row, mention, product }) => ({ row, name: nameOf(mention), ...match(mention, product) }))
    .filter(({ name, product, decided }) => name !== "" && (decided || !product));
  const counts = unsettled.length > 0 ? mentionCounts(project) : new Map<number, number>();
  const names = Array.from(Map.groupBy(unsettled, ({ name }) => keyOf(name)).values(), (some): ListedName => ({
    name: some[0].name,
    count: sum(some.map(({ row }) => counts.get(row) ?? 0)),
    product: some[0].decided ? (some[0].product?.id ?? null) : undefined,
    candidates: [...new Set(some.flatMap(({ candidates }) => candidates))].slice(0, MAX_CANDIDATES).map(productChoice),
  }))
    .filter(({ count }) => count > 0)
    .toSorted((a, b) => b.count - a.count || byText(a.name, b.name));
  const open = names.filter(({ product }) => product === undefined);
  const unlisted = new Set(open.slice(MOST_LISTED));
  return {
    names: names.filter((name) => !unlisted.has(name)),
    open: open.length,
    products: names.length > 0 ? products.map(productChoice) : [],
  };
}

type NameChoices = { resolutions: Resolution[]; reopened: string[] };

export function matchNames({ path, resolutions, reopened }: NameChoices & { path: string }): void {
  changeProject(path, (project) => {
    checkResolutions(project, resolutions);
    saveResolved(project, resolutions, reopened);
    if (undoably(project, [], () => rematch(project, reopened)).changed) noteDataChanged(project);
  });
}

export function checkResolutions(project: Project, resolutions: Resolution[]): void {
  if (resolutions.length === 0) return;
  const ids = new Set(readProducts(project).map(({ id }) => id));
  const stray = resolutions.find(({ product }) => product !== null && !ids.has(product));
  if (stray) throw new InputError(`"${stray.name}" cannot be matched to "${stray.product}": no product has that id.`);
}
