import type { Project } from "./project.ts";

export type Review = {
  shopper: number;
  product: number;
  rating: number | null;
  date: string | null;
  text: string | null;
};

export type OrderLine = {
  order: number;
  shopper: number | null;
  date: string | null;
  product: number;
  quantity: number;
};

/** Adds reviews. They replace any stored earlier for the same shopper, product and date, so a file can come twice. */
export function saveReviews(project: Project, reviews: Iterable<Review>): void {
  const last = project.prepare("SELECT max(row) FROM reviews").pluck().get();
  const insert = project.prepare("INSERT INTO reviews (shopper, product, rating, date, text) VALUES (?, ?, ?, ?, ?)");
  for (const { shopper, product, rating, date, text } of reviews) insert.run(shopper, product, rating, date, text);
  project
    .prepare(
      `DELETE FROM reviews WHERE row <= :last AND (shopper, product, coalesce(date, '')) IN
         (SELECT shopper, product, coalesce(date, '') FROM reviews WHERE row > :last)`,
    )
    .run({ last });
}

/** Adds order lines. A product's lines in one order are summed, and replace what was stored for it. */
export function saveOrderLines(project: Project, lines: Iterable<OrderLine>): void {
  project.exec(`CREATE TEMP TABLE incoming ("order", shopper, date, product, quantity)`);
  const insert = project.prepare("INSERT INTO incoming VALUES (?, ?, ?, ?, ?)");
  for (const { order, shopper, date, product, quantity } of lines) insert.run(order, shopper, date, product, quantity);
  project.exec(`
    UPDATE orders SET shopper = coalesce(given.shopper, orders.shopper), date = coalesce(given.date, orders.date)
      FROM (SELECT "order", min(shopper) AS shopper, min(date) AS date FROM incoming GROUP BY 1) AS given
      WHERE given."order" = orders.row;
    REPLACE INTO order_lines SELECT "order", product, sum(quantity) FROM incoming GROUP BY 1, 2;
    DROP TABLE incoming`);
}
