import { observedScale } from "../../core/shop/likes.ts";
import type { Choices } from "../../core/shop/shop.ts";
import { readDecision } from "./decisions.ts";
import { queryJson } from "./json.ts";
import type { Project } from "./project.ts";

type Columns = { shoppers: number[]; products: number[]; ratings: (number | null)[]; days: (number | null)[] };

/** Read at once, millions of rows would take several times their own room as JSON. */
const READ_TOGETHER = 20_000;

const SOURCES = {
  reviews: "SELECT row, shopper, product, rating, date FROM reviews",
  orders: `SELECT row, coalesce(shopper, :firstGuest + row) AS shopper, product, NULL AS rating, date
           FROM orders JOIN order_lines ON row = "order" WHERE quantity > 0`,
};

/** Every review and order line. The lists give the places of rows; a guest's row is `firstGuest` plus its order's. */
export function readChoices(
  project: Project,
  shopperPlaces: Int32Array,
  productPlaces: Int32Array,
  firstGuest: number,
): Choices {
  const numberOf = (sql: string, ...values: number[]) =>
    project
      .prepare<number[], number | null>(sql)
      .pluck()
      .get(...values) ?? undefined;
  const most = numberOf("SELECT (SELECT count(*) FROM reviews) + (SELECT count(*) FROM order_lines)") ?? 0;
  const [shoppers, products] = [new Int32Array(most), new Int32Array(most)];
  const [ratings, days] = [new Float64Array(most), new Float64Array(most)];
  let count = 0;
  for (const [table, source] of Object.entries(SOURCES)) {
    const firstFrom = (row: number) => numberOf(`SELECT min(row) FROM ${table} WHERE row >= ?`, row);
    for (let from = firstFrom(0); from !== undefined; from = firstFrom(from + READ_TOGETHER)) {
      const read = queryJson<Columns>(
        project,
        `SELECT json_object('shoppers', json_group_array(shopper), 'products', json_group_array(product),
           'ratings', json_group_array(rating), 'days', json_group_array(CAST(julianday(date) AS INTEGER)))
         FROM (${source}) WHERE row >= :from AND row < :from + ${READ_TOGETHER}`,
        { from: BigInt(from), firstGuest: BigInt(firstGuest) },
      );
      for (let at = 0; at < read.shoppers.length; at++, count++) {
        shoppers[count] = shopperPlaces[read.shoppers[at]];
        products[count] = productPlaces[read.products[at]];
        ratings[count] = read.ratings[at] ?? NaN;
        days[count] = read.days[at] ?? NaN;
      }
    }
  }
  return {
    shoppers: shoppers.subarray(0, count),
    products: products.subarray(0, count),
    ratings: ratings.subarray(0, count),
    days: days.subarray(0, count),
    scale: readDecision(project, "rating scale") ?? observedScale(ratings.subarray(0, count)),
  };
}
