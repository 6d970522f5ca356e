import { takeRows } from "../../core/shop/column.ts";
import { type Scope, shopWithin } from "../../core/shop/scope.ts";
import type { Catalog, Shop } from "../../core/shop/shop.ts";
import { withSuccessors } from "../../core/shop/successors.ts";
import { observedScale } from "../../core/shop/likes.ts";
import { withVisits } from "../../core/shop/withVisits.ts";
import type { Unit } from "../../walk/amount.ts";
import { readAttributes, readEdited } from "./attributes.ts";
import { readDecision } from "./decisions.ts";
import { type Finder, readCuration } from "./finders.ts";
import { placesByRow, readIds } from "./ids.ts";
import { queryJson } from "./json.ts";
import { readLibrary } from "./library.ts";
import { readProducts } from "./products.ts";
import type { Project } from "./project.ts";
import { openReadings, type StoredReadings } from "./readings.ts";
import { readVisits } from "./visits.ts";
import { withRetained } from "../../core/shop/retained.ts";
import { readRetained } from "./keptCases.ts";

export type ShopFacts = { madeUp: boolean; currency: Unit; dataRevision: number };

export function readFacts(project: Project): ShopFacts {
  return queryJson(
    project,
    `SELECT json_object('madeUp', json(iif(made_up, 'true', 'false')), 'currency', json(currency), 'dataRevision', data_revision) FROM shop`,
  );
}

export function saveFacts(project: Project, { madeUp, currency, dataRevision }: ShopFacts): void {
  project
    .prepare("UPDATE shop SET made_up = ?, currency = ?, data_revision = ?")
    .run(Number(madeUp), JSON.stringify(currency), dataRevision);
}

export function countRows(project: Project, table: "shoppers" | "reviews" | "orders"): number {
  return Number(project.prepare(`SELECT count(*) FROM ${table}`).pluck().get());
}

type Columns = { shoppers: number[]; products: number[]; ratings: (number | null)[]; days: (number | null)[] };

export function readCatalog(project: Project): Catalog & { productRows: Int32Array } {
  const products = readProducts(project);
  const productRows = Int32Array.from(products, ({ row }) => row);
  const edited = readEdited(project, "products");
  const [productAttributes, hiddenAttributes] = [false, true].map((wanted) =>
    edited.flatMap(({ attribute, edit }) =>
      (edit.hidden ?? false) === wanted ? takeRows(attribute, productRows) : [],
    ),
  );
  return {
    currency: readFacts(project).currency,
    products,
    productAttributes,
    hiddenAttributes,
    cartProducts: readCartProducts(project),
    productRows,
    library: readLibrary,
  };
}

export function readCartProducts(project: Project): Catalog["cartProducts"] {
  const ids = readDecision(project, "cart products");
  return ids && new Set(ids);
}

/** What a finder learns from: its part of the shop or, with no finder, all of it. */
export function readShop(project: Project, finder?: Finder | null) {
  return readShopWithin(project, finder ? readCuration(project, finder).scope : undefined);
}

export function readShopWithin(project: Project, scope: Scope | undefined): Shop & { readings: StoredReadings } {
  const visits = readVisits(project, "chosen");
  const whole = withSuccessors(
    withRetained(withVisits(readWholeShop(project), visits), readRetained(project, visits)),
    readDecision(project, "successions"),
  );
  const shop = shopWithin(whole, scope);
  return { ...shop, readings: openReadings(project, shop.reviewTexts, readFacts(project).dataRevision) };
}

/** An order without a shopper counts as a shopper of whom nothing else is known. */
function readWholeShop(project: Project): Shop {
  const { productRows, ...catalog } = readCatalog(project);
  const shoppers = readIds(project, "shoppers");
  const guests = queryJson<{ rows: number[]; ids: string[] }>(
    project,
    `SELECT json_object('rows', json_group_array(row), 'ids', json_group_array('order:' || id)) FROM orders WHERE shopper IS NULL`,
  );
  const firstGuest = (shoppers.rows.at(-1) ?? 0) + 1;
  const shopperRows = Int32Array.from(shoppers.rows.concat(guests.rows.map((row) => firstGuest + row)));

  const choices = queryJson<Columns>(
    project,
    `SELECT json_object('shoppers', json_group_array(shopper), 'products', json_group_array(product), 'ratings', json_group_array(rating),
       'days', json_group_array(CAST(julianday(date) AS INTEGER)))
     FROM (SELECT shopper, product, rating, date FROM reviews
           UNION ALL
           SELECT coalesce(shopper, ? + row), product, NULL, date FROM order_lines JOIN orders ON row = "order" WHERE quantity > 0)`,
    BigInt(firstGuest),
  );
  const ratings = new Float64Array(choices.ratings.map((rating) => rating ?? NaN));
  return {
    ...catalog,
    sizeCharts: readDecision(project, "size charts"),
    shopperIds: shoppers.ids.concat(guests.ids),
    shopperAttributes: readAttributes(project, "shoppers").map((attribute) => takeRows(attribute, shopperRows)),
    choices: {
      shoppers: placesOf(choices.shoppers, shopperRows),
      products: placesOf(choices.products, productRows),
      ratings,
      scale: readDecision(project, "rating scale") ?? observedScale(ratings),
      days: new Float64Array(choices.days.map((day) => day ?? NaN)),
    },
    reviewTexts: readReviewTexts(project, shopperRows, productRows),
    tagChoices: readDecision(project, "tags"),
  };
}

export function hasReviewTexts(project: Project): boolean {
  return project.prepare("SELECT 1 FROM reviews WHERE text IS NOT NULL").get() !== undefined;
}

function readReviewTexts(project: Project, shopperRows: Int32Array, productRows: Int32Array): Shop["reviewTexts"] {
  const rows = project
    .prepare<[], [number, number, string]>("SELECT shopper, product, text FROM reviews WHERE text IS NOT NULL")
    .raw()
    .all();
  const shoppers = placesOf(
    rows.map(([shopper]) => shopper),
    shopperRows,
  );
  const products = placesOf(
    rows.map(([, product]) => product),
    productRows,
  );
  return rows.map(([, , text], index) => ({ shopper: shoppers[index], product: products[index], text }));
}

/** Where each of `wanted` stands in `rows`. */
function placesOf(wanted: number[], rows: Int32Array): Int32Array {
  const placeOf = placesByRow(rows);
  const places = new Int32Array(wanted.length);
  for (let index = 0; index < wanted.length; index++) places[index] = placeOf[wanted[index]];
  return places;
}
