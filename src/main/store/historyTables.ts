import type { HistoryCounts } from "../../core/shop/dataTips.ts";
import { queryJson } from "./json.ts";
import type { Project } from "./project.ts";

export type HistoryTable = keyof typeof TABLES;

const LINES = `FROM order_lines JOIN products ON products.row = product WHERE "order" = orders.row`;
const shopperOf = (table: string) => `(SELECT id FROM shoppers WHERE shoppers.row = ${table}.shopper)`;

/** Each column's heading, and the SQL for its cell. */
const TABLES = {
  orders: {
    Order: "id",
    Date: "substr(date, 1, 10)",
    Shopper: shopperOf("orders"),
    Items: `(SELECT total(quantity) ${LINES})`,
    Products: `(SELECT group_concat(name, ', ') ${LINES})`,
  },
  reviews: {
    Product: "(SELECT name FROM products WHERE products.row = product)",
    Rating: "rating",
    Date: "substr(date, 1, 10)",
    Shopper: shopperOf("reviews"),
    Review: "text",
  },
};

export function historyHeadings(table: HistoryTable): string[] {
  return Object.keys(TABLES[table]);
}

/** The rows that hold every word, in order. */
export function findHistory(
  project: Project,
  table: HistoryTable,
  words: string[],
  sort: { heading: string | undefined; descending: boolean },
  report: (done: number) => void,
): Int32Array {
  const rows = Number(project.prepare(`SELECT max(row) FROM ${table}`).pluck().get());
  let searched = 0;
  // SQLite's own lower() knows only ASCII.
  project.function("holds", (text: string) => {
    if (++searched % 4096 === 0) report(searched / rows);
    const lower = text.toLowerCase();
    return Number(words.every((word) => lower.includes(word)));
  });
  const cells = Object.entries(TABLES[table]);
  const where = words.length > 0 ? `WHERE holds(concat_ws(' ', ${cells.map(([, sql]) => sql).join(", ")}))` : "";
  const by = cells.find(([heading]) => heading === sort.heading)?.[1];
  const order = by ? `(${by}) COLLATE NOCASE ${sort.descending ? "DESC" : ""} NULLS LAST, row` : "row";
  return Int32Array.from(
    queryJson<number[]>(
      project,
      `SELECT json_group_array(row) FROM (SELECT row FROM ${table} ${where} ORDER BY ${order})`,
    ),
  );
}

export function readHistoryCells(project: Project, table: HistoryTable, rows: number[]): string[][] {
  const select = project
    .prepare<[number], (string | number | null)[]>(
      `SELECT ${Object.values(TABLES[table]).join(", ")} FROM ${table} WHERE row = ?`,
    )
    .raw();
  return rows.map((row) => (select.get(row) ?? []).map((cell) => String(cell ?? "")));
}

export function readHistory(project: Project): HistoryCounts {
  const { chosen, ...counts } = queryJson<Omit<HistoryCounts, "chosen"> & { chosen: string[] }>(
    project,
    `SELECT json_object(
       'choices', (SELECT count(*) FROM reviews) + (SELECT count(*) FROM order_lines),
       'reviewTexts', (SELECT count(text) FROM reviews),
       'chosen', json((SELECT json_group_array(id) FROM products
                  WHERE row IN (SELECT product FROM reviews) OR row IN (SELECT product FROM order_lines))))`,
  );
  return { ...counts, chosen: new Set(chosen) };
}
