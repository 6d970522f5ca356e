import { priceOf } from "../../core/shop/product.ts";
import { formatPrice, signOf } from "../../walk/amount.ts";
import { saveCurrency } from "./import/currency.ts";
import { noteDataChanged } from "../store/decisions.ts";
import { readProducts } from "../store/products.ts";
import { changeProject, readProject } from "../store/project.ts";
import { readFacts } from "../store/shop.ts";
import { currencyUnit } from "../sources/currency.ts";

/** One of the shop's prices as shoppers will see it, if it has any. */
export function describeCurrency(path: string): { example: string; known: boolean } | null {
  return readProject(path, (project) => {
    const { currency } = readFacts(project);
    const price = readProducts(project)
      .values()
      .map(priceOf)
      .find((each) => each !== undefined);
    return price === undefined ? null : { example: formatPrice(price, currency), known: signOf(currency) !== "" };
  });
}

export function chooseCurrency(path: string, code: string): void {
  changeProject(path, (project) => {
    if (saveCurrency(project, currencyUnit(code))) noteDataChanged(project);
  });
}
