import { takeRows } from "../../core/shop/column.ts";
import { type Scope, shopWithin } from "../../core/shop/scope.ts";
import type { Catalog, Shop } from "../../core/shop/shop.ts";
import { withSuccessors } from "../../core/shop/successors.ts";
import { withVisits } from "../../core/shop/withVisits.ts";
import type { Unit } from "../../walk/amount.ts";
import { readAttributes, readEdited } from "./attributes.ts";
import { readChoices } from "./choices.ts";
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

  const [shopperPlaces, productPlaces] = [shopperRows, productRows].map(placesByRow);
  return {
    ...catalog,
    sizeCharts: readDecision(project, "size charts"),
    shopperIds: shoppers.ids.concat(guests.ids),
    shopperAttributes: readAttributes(project, "shoppers").map((attribute) => takeRows(attribute, shopperRows)),
    choices: readChoices(project, shopperPlaces, productPlaces, firstGuest),
    reviewTexts: project
      .prepare<[], [number, number, string]>("SELECT shopper, product, text FROM reviews WHERE text IS NOT NULL")
      .raw()
      .all()
      .map(([shopper, product, text]) => ({ shopper: shopperPlaces[shopper], product: productPlaces[product], text })),
    tagChoices: readDecision(project, "tags"),
  };
}

export function hasReviewTexts(project: Project): boolean {
  return project.prepare("SELECT 1 FROM reviews WHERE text IS NOT NULL").get() !== undefined;
}
