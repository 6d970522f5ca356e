import { listsWriter } from "../../core/cases/lists.ts";
import { successorPlaces } from "../../core/shop/successors.ts";
import { placesByRow } from "./ids.ts";
import { queryJson } from "./json.ts";
import type { Project } from "./project.ts";
import { readCatalog } from "./shop.ts";
import type { Orders } from "../../core/cases/history.ts";
import { readDecision } from "./decisions.ts";

type Columns = { rows: number[]; ids: string[]; shoppers: number[]; days: (number | null)[]; bags: number[][] };

/** The whole catalog, and the orders over it, in which a new model has taken the place of the old. */
export function readBags(project: Project) {
  const { productRows, ...catalog } = readCatalog(project);
  const heirs = successorPlaces(catalog.products, readDecision(project, "successions"));
  return {
    catalog,
    orders: readOrders(
      project,
      placesByRow(productRows).map((place) => heirs[place]),
    ),
  };
}

/** Every order with its products. Shoppers go by their row; `placeOf` turns a product's row into its place. */
export function readOrders(project: Project, placeOf: Int32Array): Orders & { rows: number[] } {
  const { rows, ids, shoppers, days, bags } = queryJson<Columns>(
    project,
    `SELECT json_object('rows', json_group_array(row), 'ids', json_group_array(id),
       'shoppers', json_group_array(coalesce(shopper, -1)), 'days', json_group_array(CAST(julianday(date(date)) AS INTEGER)),
       'bags', json_group_array(json((SELECT json_group_array(product) FROM order_lines WHERE "order" = row AND quantity > 0))))
     FROM orders`,
  );
  const writer = listsWriter();
  for (const bag of bags) writer.push([...new Set(bag.map((row) => placeOf[row]))].toSorted((a, b) => a - b));
  return {
    rows,
    ids,
    shoppers: Int32Array.from(shoppers),
    days: Float64Array.from(days, (day) => day ?? NaN),
    bags: writer.finish(),
  };
}
