// Which filters a draft asks unprompted. The merchandiser is offered all the others too.
import { signOf } from "../../../walk/amount.ts";
import { isUnknown, readList } from "../../shop/cells.ts";
import { cellOf } from "../../shop/column.ts";
import { type Facet, LEAST_STATED, typeFacetOf } from "../../shop/facets.ts";
import { sizeRuns, sizeSystemOf } from "../../shop/sizes.ts";
import { sum } from "../../lib/numbers.ts";
import { keyOf, tally } from "../../lib/text.ts";
import { MAX_BOXES, OTHER, type Question } from "../question.ts";
import { type Assortment, oneEach, productsIn, splitter } from "./assortment.ts";
import { budgetMatters } from "./budget.ts";
import { FOR_ANYONE } from "./offerReader.ts";
import { specificationNamed } from "./specifications.ts";

/** One "Men's Vitality" among supplements is no reason to ask who it is for. */
const LEAST_GENDERED = 0.2;
/** Brand and colour help only where there are too many products to look through. */
const CROWD = 24;
/** The share of the products that the named answers must reach, since a filter hides all others. */
const LEAST_REACHED = 0.75;
const MOST_IN_ONE = 0.85;
const FEW_TYPES = 3;
const LONGEST_LABEL = 28;

/** Whether a facet says something of enough of the offers' products. */
export function isStated(assortment: Assortment, offers: number[], facet: Facet): boolean {
  const stated = offers.filter(
    (offer) => !isUnknown(cellOf(facet, offer)) && !FOR_ANYONE.test(keyOf(cellOf(facet, offer))),
  );
  const least = facet.role === "audience" ? LEAST_GENDERED : LEAST_STATED;
  return productsIn(assortment, stated).length >= least * productsIn(assortment, offers).length;
}

export function canBeWorded({ role, name, column = name }: Facet): boolean {
  return role !== "other" || name.endsWith("?") || specificationNamed(column) !== undefined;
}

export function isWorthAsking(assortment: Assortment, offers: number[], facet: Facet, question: Question): boolean {
  if (question.answers.length < 2) return false;
  if (facet.role === "price") return budgetMatters(assortment, offers);
  if (question.answers[0].sizes) return true;
  if (facet.role === "size") return isOneList(assortment, offers, facet, question);

  const products = productsIn(assortment, offers).length;
  const parts = splitter(assortment, question)(offers).filter((_, answer) => question.answers[answer].id !== OTHER);
  const counts = parts.map((part) => productsIn(assortment, part).length);
  if (facet.role === "audience") return counts.filter((count) => count > 1).length > 1;
  const divides =
    productsIn(assortment, parts.flat()).length >= LEAST_REACHED * products &&
    counts.filter((count) => count > 1 && count <= MOST_IN_ONE * products).length > 1;
  return (
    divides && areAlike(assortment, offers) && (facet.role === "other" ? readsWell(facet, question) : products >= CROWD)
  );
}

/** Whether the offers are of a few types, and not whatever was left over. */
function areAlike(assortment: Assortment, offers: number[]): boolean {
  const facet = typeFacetOf(assortment.facets);
  const products = oneEach(assortment, offers);
  const types = tally(products.map((offer) => (facet ? keyOf(cellOf(facet, offer)) : "")));
  return sum(types.slice(0, FEW_TYPES).map(([, count]) => count)) >= LEAST_REACHED * products.length;
}

/** The values are of the sort that the question expects, and short enough for a button. */
function readsWell({ name, column = name }: Facet, { answers, scale }: Question): boolean {
  const labels = answers.flatMap(({ id, label }) => (id === OTHER ? [] : label));
  if (labels.some(({ length }) => length > LONGEST_LABEL)) return false;
  switch (specificationNamed(column)?.values) {
    case "words":
      return !scale && labels.every((label) => /\p{L}{3}/u.test(label) && !/^(yes|no)$/i.test(label));
    case "measure":
      return scale ? signOf(scale.unit) !== "" : labels.every((label) => /[\p{L}"'″]/u.test(label));
    case "count":
      return (
        labels.every((label) => /\d/.test(label)) && new Set(labels.map((label) => /\dx\d/i.test(label))).size === 1
      );
    default:
      return true;
  }
}

/** 700C beside 54cm are the sizes of unlike products. Clothes of one type do come in both letters and numbers. */
function isOneList(assortment: Assortment, offers: number[], facet: Facet, { answers }: Question): boolean {
  const systems = sizeRuns(answers).map(([{ label }]) => sizeSystemOf(label));
  const [system, rival] = systems;
  if (rival) return systems.join() === "letter,number" && areAlike(assortment, offers);
  if (system === "letter" || system === "age" || system === "number") return true;
  if (system === "pack" || !areAlike(assortment, offers)) return false;
  if (system === "length") return true;
  // Names such as "Twin" and "Queen" are a system only if products share them.
  const having = (label: string) =>
    productsIn(
      assortment,
      offers.filter((offer) => readList(cellOf(facet, offer)).some((size) => keyOf(size) === keyOf(label))),
    );
  return (
    answers.length <= MAX_BOXES && answers.filter(({ label }) => having(label).length > 1).length > answers.length / 2
  );
}
