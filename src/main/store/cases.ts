import type { CaseRef, CaseSources } from "../../core/cases/history.ts";
import { successorPlaces } from "../../core/shop/successors.ts";
import { observedScale } from "../../core/shop/likes.ts";
import { movesIn, PASSED } from "../../walk/visitReport.ts";
import { readAttributes } from "./attributes.ts";
import { readOrders } from "./bags.ts";
import { readDecision } from "./decisions.ts";
import { placesByRow, readIds } from "./ids.ts";
import { queryJson } from "./json.ts";
import type { Project } from "./project.ts";
import { readCatalog } from "./shop.ts";
import { readVisits } from "./visits.ts";
import { readKeptCases } from "./keptCases.ts";

type Reviews = Omit<CaseSources["reviews"], "ratings"> & { ratings: (number | null)[] };

export function readCaseHistory(project: Project): CaseSources {
  const { productRows, ...catalog } = readCatalog(project);
  const placeOf = placesByRow(productRows);
  const reviews = queryJson<Omit<Reviews, "texts">>(
    project,
    `SELECT json_object('rows', json_group_array(row), 'shoppers', json_group_array(shopper),
       'products', json_group_array(product), 'ratings', json_group_array(rating)) FROM reviews`,
  );
  const ratings = Float64Array.from(reviews.ratings, (rating) => rating ?? NaN);
  const [lowest, highest] = readDecision(project, "rating scale") ?? observedScale(ratings);
  return {
    catalog,
    successors: successorPlaces(catalog.products, readDecision(project, "successions")),
    shoppers: readIds(project, "shoppers"),
    shopperAttributes: readAttributes(project, "shoppers"),
    wishKeys: readDecision(project, "wish columns"),
    reviews: {
      ...reviews,
      products: reviews.products.map((row) => placeOf[row]),
      ratings: ratings.map((rating) => (rating - lowest) / (highest - lowest)),
      texts: project.prepare<[], string | null>("SELECT text FROM reviews").pluck().all(),
    },
    orders: readOrders(project, placeOf),
    visits: readVisits(project),
    kept: readKeptCases(project),
  };
}

/** As `casesOf` counts them. A trail holds a reply if any of its moves is more than passing a step. */
export function countCases(project: Project): number {
  project.function("has_reply", (trail: string) => Number(movesIn(trail).some(({ code }) => code !== PASSED)));
  return queryJson(
    project,
    `SELECT CAST((SELECT count(*) FROM reviews) + (SELECT count(*) FROM orders) + (SELECT count(*) FROM kept_cases)
       + (SELECT count(*) FROM visits
          WHERE row NOT IN (SELECT visit FROM sale_visits JOIN sales ON sales.row = sale WHERE "order" IS NOT NULL)
          AND (row IN (SELECT visit FROM visit_products) OR has_reply(trail))) AS TEXT)`,
  );
}

/** What is shown of a case beside its wishes and its bag. `shopper` is the shopper's id. */
export type CaseDetails = {
  number?: string;
  date?: string | null;
  shopper?: string | null;
  text?: string | null;
  steps?: string[];
};

const SHOPPER = "(SELECT id FROM shoppers WHERE shoppers.row = shopper)";
const DETAILS = {
  review: `SELECT json_object('date', date(date), 'shopper', ${SHOPPER}, 'text', text) FROM reviews`,
  order: `SELECT json_object('number', id, 'date', date(date), 'shopper', ${SHOPPER}) FROM orders`,
  kept: "SELECT json_object('date', date, 'steps', kept -> 'steps') FROM kept_cases",
};

export function readCaseDetails(project: Project, { kind, id }: CaseRef): CaseDetails {
  return (
    (kind !== "visit" && queryJson<CaseDetails | null>(project, `${DETAILS[kind]} WHERE row = ?`, Number(id))) || {}
  );
}

/** The retained cases and the latest orders and reviews, or those of this shopper and the order of that number. */
export function findCases(
  project: Project,
  wanted: { shopper: number | null; order: string } | undefined,
  most: number,
): CaseRef[] {
  const latest = (kind: string, table: string, where: string) =>
    `SELECT * FROM (SELECT '${kind}' AS kind, CAST(row AS TEXT) AS id FROM ${table} WHERE ${where} ORDER BY date DESC, row DESC LIMIT :most)`;
  const selects = wanted
    ? [
        latest("order", "orders", "shopper = :shopper OR id IN (:order, '#' || :order, 'case:' || :order)"),
        latest("review", "reviews", "shopper = :shopper"),
      ]
    : [latest("kept", "kept_cases", "true"), latest("order", "orders", "true"), latest("review", "reviews", "true")];
  return project.prepare<[object], CaseRef>(selects.join(" UNION ALL ")).all({ ...wanted, most });
}
