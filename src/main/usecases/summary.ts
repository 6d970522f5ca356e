import { describeAttribute, within } from "../../core/shop/describe.ts";
import { isSellable } from "../../core/shop/product.ts";
import { sum } from "../../core/lib/numbers.ts";
import { readAttributes } from "../store/attributes.ts";
import { countCases } from "../store/cases.ts";
import { readDecision } from "../store/decisions.ts";
import { listFinders } from "../store/finders.ts";
import { listedRows, readProducts } from "../store/products.ts";
import { type Project, projectName, readProject } from "../store/project.ts";
import { countRows, readFacts } from "../store/shop.ts";
import { cached } from "../lib/cache.ts";

export type Summary = ReturnType<typeof summarise>;

/** What a project holds. The app asks after every edit, though few change the data. */
export function summarise(path: string) {
  return readProject(path, (project) => {
    const facts = readFacts(project);
    return {
      name: projectName(path),
      path,
      madeUp: facts.madeUp,
      address: readDecision(project, "shop address"),
      ...cached("counts", [path, facts], () => holdingsOf(project)),
      finders: listFinders(project).map(({ name }) => name),
    };
  });
}

function holdingsOf(project: Project) {
  const products = readProducts(project);
  const counts = {
    products: products.length,
    sellable: products.filter(isSellable).length,
    variants: sum(products.map(({ variants }) => variants.length)),
    shoppers: countRows(project, "shoppers"),
    reviews: countRows(project, "reviews"),
    orders: countRows(project, "orders"),
    cases: countCases(project),
  };
  const listed = listedRows(products);
  const columns = {
    shoppers: readAttributes(project, "shoppers").map((attribute) => describeAttribute(attribute, counts.shoppers)),
    products: readAttributes(project, "products").map((attribute) =>
      describeAttribute(within(attribute, listed), listed.length),
    ),
  };
  return { counts, gone: products.length - listed.length, columns };
}
