import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { orderRecordSchema } from "../../core/ingest/orderRecord.ts";
import type { OrderState } from "../../core/ingest/orderState.ts";
import type { Order } from "../../core/ingest/reconcileOrder.ts";
import { checkStored, parseStored } from "./json.ts";
import type { Project } from "./project.ts";

/** `row` is among the sales, which hold every order. `order` is among the orders, which hold those that count. */
export type StoredOrder = Order & { row: number; order: number | null };

type Row = Omit<StoredOrder, "records"> & { records: string };

/** What saving did to the orders that count. */
export type OrderResult = "added" | "changed" | "gone" | "same" | undefined;

const recordsSchema = z.array(orderRecordSchema);
const RECORD_KEYS = [orderRecordSchema, orderRecordSchema.shape.lines.element].flatMap(({ shape }) =>
  Object.keys(shape),
);
const SELECT = `SELECT row, number, "order", shopper, records FROM sales`;
const parsed = (row: Row): StoredOrder => ({ ...row, records: checkStored(recordsSchema, parseStored(row.records)) });

export function orderWriter(project: Project) {
  const find = project.prepare<[string], Row>(`${SELECT} WHERE ltrim(number, '0') = ltrim(?, '0')`);
  const columns = `"order", shopper, date, state, total, refunded, currency, records`;
  const cells = "?, ?, ?, ?, ?, ?, ?, ?";
  const addSale = project.prepare(`INSERT INTO sales (number, ${columns}) VALUES (?, ${cells})`);
  const changeSale = project.prepare(
    `UPDATE sales SET (${columns}) = (${cells}) WHERE row = ? AND (${columns}) IS NOT (${cells})`,
  );
  const removeSale = project.prepare("DELETE FROM sales WHERE row = ?");
  const link = project.prepare("INSERT OR IGNORE INTO sale_visits VALUES (?, ?)");
  const moveLinks = project.prepare(
    "INSERT OR IGNORE INTO sale_visits SELECT ?, visit FROM sale_visits WHERE sale = ?",
  );
  const add = project.prepare("INSERT OR IGNORE INTO orders VALUES (NULL, ?, ?, ?)");
  const update = project.prepare(
    "UPDATE orders SET (shopper, date) = (:shopper, :date) WHERE row = :row AND (shopper, date) IS NOT (:shopper, :date)",
  );
  const remove = project.prepare("DELETE FROM orders WHERE row = ?");
  const findLines = project
    .prepare<[number], [number, number]>(`SELECT product, quantity FROM order_lines WHERE "order" = ?`)
    .raw();
  const addLine = project.prepare("INSERT INTO order_lines VALUES (?, ?, ?)");
  const removeLines = project.prepare(`DELETE FROM order_lines WHERE "order" = ?`);
  let changes = 0;

  /** Its id is the number itself or, where other orders have that, "1001 (2)". */
  function addOrder({ number, shopper }: Order, date: string | null): number {
    for (let copy = 1; ; copy++) {
      const added = add.run(copy > 1 ? `${number} (${copy})` : number, shopper, date);
      if (added.changes > 0) return Number(added.lastInsertRowid);
    }
  }

  function saveCounted(
    order: Order,
    { date, quantities }: OrderState,
    old: number | null,
  ): [number | null, OrderResult] {
    if (old === null && quantities.size === 0) return [null, undefined];
    const isMoved = old !== null && update.run({ row: old, shopper: order.shopper, date }).changes > 0;
    if (old !== null) {
      if (isDeepStrictEqual(new Map(findLines.all(old)), quantities)) return [old, isMoved ? "changed" : "same"];
      removeLines.run(old);
    }
    if (quantities.size === 0) {
      remove.run(old);
      return [null, "gone"];
    }
    const row = old ?? addOrder(order, date);
    for (const [product, quantity] of quantities) addLine.run(row, product, quantity);
    return [row, old === null ? "added" : "changed"];
  }

  return {
    /** The stored orders of this number, with or without zeros before it. */
    numbered: (number: string) => find.all(number).map(parsed),

    /** `visits` are rows. */
    save(order: Order, state: OrderState, old?: StoredOrder, absorbed: StoredOrder[] = [], visits: number[] = []) {
      const [counted, result] = saveCounted(order, state, old?.order ?? null);
      const { date, total, refunded, currency } = state;
      // With the keys in one order, so that the same records are the same text.
      const records = JSON.stringify(order.records, RECORD_KEYS);
      const sale = [counted, order.shopper, date, state.state, total, refunded, currency, records];
      const written = old ? changeSale.run(sale, old.row, sale) : addSale.run(order.number, sale);
      const row = old?.row ?? Number(written.lastInsertRowid);
      changes += written.changes;
      for (const visit of visits) changes += link.run(row, visit).changes;
      for (const other of absorbed) {
        moveLinks.run(row, other.row);
        removeSale.run(other.row);
      }
      return { row, result };
    },

    hasChanged: () => changes > 0,
  };
}

/** Each line of each order, as `sales.row` and `mention`. */
export const MENTIONED_LINES = `SELECT sales.row, line.value ->> 'mention' AS mention
  FROM sales, json_each(records) AS record, json_each(record.value, '$.lines') AS line`;

/** The orders that have a line with one of these mentions. They may be saved along the way. */
export function* ordersMentioning(project: Project, mentions: number[]): Generator<StoredOrder> {
  const rows = project
    .prepare(`SELECT DISTINCT row FROM (${MENTIONED_LINES}) WHERE mention IN (SELECT value FROM json_each(?))`)
    .pluck()
    .all(JSON.stringify(mentions));
  const find = project.prepare<[unknown], Row>(`${SELECT} WHERE row = ?`);
  for (const row of rows) yield* find.all(row).map(parsed);
}
