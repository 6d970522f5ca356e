import { isDeepStrictEqual } from "node:util";
import type { Project } from "./project.ts";

export type Order = {
  id: string;
  shopper: number | null;
  date: string | null;
  /** By product row. A product with a quantity of 0 or less was not bought. */
  quantities: Map<number, number>;
  /** Off if some line's product is unknown. It may have been known to an earlier import, so stored lines then stay. */
  whole: boolean;
};

type Stored = { row: number; shopper: number | null; date: string | null };

/** Adds orders, or brings stored ones up to date. An order with nothing bought is not kept. */
export function orderWriter(project: Project) {
  const undone = new Set(project.prepare<[], string>("SELECT id FROM undone_orders").pluck().all());
  const addUndone = project.prepare("INSERT INTO undone_orders VALUES (?)");
  const find = project.prepare<[string], Stored>("SELECT row, shopper, date FROM orders WHERE id = ?");
  const findLines = project
    .prepare<[number], [number, number]>(`SELECT product, quantity FROM order_lines WHERE "order" = ?`)
    .raw();
  const add = project.prepare("INSERT INTO orders VALUES (?, ?, ?, ?)");
  const addLine = project.prepare("INSERT INTO order_lines VALUES (?, ?, ?)");
  const remove = project.prepare("DELETE FROM orders WHERE row = ?");
  const removeLines = project.prepare(`DELETE FROM order_lines WHERE "order" = ?`);

  return {
    isUndone: (id: string) => undone.has(id),
    markUndone: (id: string) => void addUndone.run(id),

    save(order: Order): "added" | "changed" | "gone" | "same" | undefined {
      const old = find.get(order.id);
      const oldLines = new Map(old && findLines.all(old.row));
      const merged = order.whole ? order.quantities : new Map([...oldLines, ...order.quantities]);
      const lines = new Map([...merged].filter(([, quantity]) => quantity > 0));
      const [shopper, date] = [order.shopper ?? old?.shopper ?? null, order.date ?? old?.date ?? null];
      if (old) {
        if (shopper === old.shopper && date === old.date && isDeepStrictEqual(lines, oldLines)) return "same";
        removeLines.run(old.row);
        remove.run(old.row);
      }
      if (lines.size === 0) return old && "gone";
      const row = add.run(old?.row ?? null, order.id, shopper, date).lastInsertRowid;
      for (const [product, quantity] of lines) addLine.run(row, product, quantity);
      return old ? "changed" : "added";
    },
  };
}
