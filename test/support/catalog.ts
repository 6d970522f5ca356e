import { cellOf } from "../../src/core/shop/column.ts";
import { isSellable } from "../../src/core/shop/product.ts";
import { readImported } from "../../src/main/store/attributes.ts";
import { readListed } from "../../src/main/store/products.ts";
import { readProject } from "../../src/main/store/project.ts";

/** A project's products by id, each with its filled attributes. */
export function catalogAt(path) {
  return readProject(path, (project) => {
    const columns = readImported(project, "products");
    const attributesOf = (row) =>
      Object.fromEntries(columns.map((column) => [column.name, cellOf(column, row)]).filter(([, cell]) => cell));
    return Object.fromEntries(
      readListed(project).map((product) => [
        product.id,
        { ...product, sellable: isSellable(product), attributes: attributesOf(product.row) },
      ]),
    );
  });
}
