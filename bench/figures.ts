import type { Time } from "./support/timing.ts";

export const LAUNCH_MS = 1500;
export const CLICK_MS = 100;
const TENFOLD = 12;

/** Where a part of the benchmark writes one shop's figures. A figure above `most` misses its target. */
export type FigureColumn = {
  clock: keyof Time;
  time(what: string, time: Time, most?: number): void;
  figure(what: string, figure: number, most?: number): void;
};

type Cell = { figure: number; most: number };

export function createFigures(clock: keyof Time) {
  const parts = new Map<string, Map<string, Map<string, Cell>>>();
  return {
    sheet(part: string, shop: string): FigureColumn {
      const rows = parts.get(part) ?? new Map<string, Map<string, Cell>>();
      parts.set(part, rows);
      const figure: FigureColumn["figure"] = (what, value, most = Infinity) =>
        void rows.set(what, new Map(rows.get(what)).set(shop, { figure: value, most }));
      return { clock, figure, time: (what, time, most) => figure(what, time[clock], most) };
    },

    /** A table for each part, with misses in bold. With `tenfold`, the last shop is ten times the one before it. */
    markdown(shops: string[], tenfold: boolean): string {
      const growthOf = (cells: (Cell | undefined)[]) => {
        const [small, large] = cells.slice(-2);
        // Below the time of a click, a ratio is mostly noise.
        const most = large && large.figure > CLICK_MS ? TENFOLD : Infinity;
        return small && large && { figure: large.figure / small.figure, most };
      };
      return [...parts]
        .map(([part, rows]) => {
          const headings = [part, ...shops, ...(tenfold ? ["Growth"] : [])];
          const body = [...rows].map(([what, byShop]) => {
            const cells = shops.map((shop) => byShop.get(shop));
            return [
              what,
              ...cells.map((cell) => cellText(cell, 0)),
              ...(tenfold ? [cellText(growthOf(cells), 1)] : []),
            ];
          });
          const rule = headings.map((_, column) => (column > 0 ? "---:" : "---"));
          return [headings, rule, ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
        })
        .join("\n\n");
    },
  };
}

function cellText(cell: Cell | undefined, digits: number): string {
  if (!cell) return "";
  const text = cell.figure.toLocaleString("en", { maximumFractionDigits: digits });
  return cell.figure > cell.most ? `**${text}**` : text;
}
