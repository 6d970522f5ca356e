import { describeAttribute } from "../../core/catalog/describe.ts";
import { isSellable } from "../../core/catalog/product.ts";
import { sum } from "../../core/numbers.ts";
import { type Owner, readAttributes } from "../store/attributes.ts";
import { countCases } from "../store/cases.ts";
import { listFinders } from "../store/finders.ts";
import { readProducts } from "../store/products.ts";
import { projectName, readProject } from "../store/project.ts";
import { countRows, readFacts } from "../store/shop.ts";

export type Summary = ReturnType<typeof summarise>;

/** What a project holds. */
export function summarise(path: string) {
  return readProject(path, (project) => {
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
    const columns = (owner: Owner) =>
      readAttributes(project, owner).map((attribute) => describeAttribute(attribute, counts[owner]));
    return {
      name: projectName(path),
      path,
      madeUp: readFacts(project).madeUp,
      counts,
      columns: { shoppers: columns("shoppers"), products: columns("products") },
      finders: listFinders(project).map(({ name }) => name),
    };
  });
}
