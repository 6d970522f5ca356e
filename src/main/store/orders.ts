import { isDeepStrictEqual } from "node:util";
import type { Project } from "./project.ts";

export type Order = {
  id: string;
  shopper: number | null;
  date: string | null;
  /** By product row. A product with a quantity of 0 or less was not bought. */
  quantities: Map<number, number>;
  /** False if some line's product is unknown. It may have been known to an earlier import, so stored lines then stay. */
  whole: boolean;
};

type Stored = { row: number; id: string; shopper: number | null; date: string | null };

export type StoredOrder = Stored & { quantities: Map<number, number> };

/** Adds orders, or brings stored ones up to date. An order with nothing bought is not kept. */
export function orderWriter(project: Project) {
  const undone = Map.groupBy(
    project.prepare<[], Pick<Order, "id" | "date">>("SELECT id, date FROM undone_orders").all(),
    ({ id }) => id,
  );
  const addUndone = project.prepare("INSERT INTO undone_orders VALUES (?, ?)");
  const find = project.prepare<[{ id: string }], Stored>(
    `SELECT * FROM orders WHERE id BETWEEN :id AND :id || ' )' AND (id = :id OR id > :id || ' (')`,
  );
  const findLines = project
    .prepare<[number], [number, number]>(`SELECT product, quantity FROM order_lines WHERE "order" = ?`)
    .raw();
  const add = project.prepare("INSERT INTO orders VALUES (?, ?, ?, ?)");
  const addLine = project.prepare("INSERT INTO order_lines VALUES (?, ?, ?)");
  const remove = project.prepare("DELETE FROM orders WHERE row = ?");
  const removeLines = project.prepare(`DELETE FROM order_lines WHERE "order" = ?`);

  return {
    /** The date of each order of this number that was cancelled or refunded. */
    undoneDates: (id: string) => undone.get(id)?.map(({ date }) => date) ?? [],
    markUndone: (id: string, date: string | null) => void addUndone.run(id, date),

    /** The stored orders of this number. */
    numbered: (id: string): StoredOrder[] =>
      find.all({ id }).map((stored) => ({ ...stored, quantities: new Map(findLines.all(stored.row)) })),

    /** `row` is where it is stored now. */
    save(order: Order, old: StoredOrder | undefined): { result?: "added" | "changed" | "gone" | "same"; row?: number } {
      const oldLines = old?.quantities ?? new Map<number, number>();
      const merged = order.whole ? order.quantities : new Map([...oldLines, ...order.quantities]);
      const lines = new Map([...merged].filter(([, quantity]) => quantity > 0));
      const [shopper, date] = [order.shopper ?? old?.shopper ?? null, order.date ?? old?.date ?? null];
      if (old) {
        if (shopper === old.shopper && date === old.date && isDeepStrictEqual(lines, oldLines))
          return { result: "same", row: old.row };
        removeLines.run(old.row);
        remove.run(old.row);
      }
      if (lines.size === 0) return { result: old && "gone" };
      const row = add.run(old?.row ?? null, old?.id ?? order.id, shopper, date).lastInsertRowid;
      for (const [product, quantity] of lines) addLine.run(row, product, quantity);
      return { result: old ? "changed" : "added", row: Number(row) };
    },
  };
}
