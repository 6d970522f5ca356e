import { useState } from "react";
import { range } from "../../../core/lib/numbers.ts";

export type CellPlace = { row: number; column: number };

/** A rectangle of cells, from where the selection began to the active cell. */
export function useCellSelection(rowCount: number, columnCount: number) {
  const [{ anchor, active }, setSelection] = useState({ anchor: { row: 0, column: 0 }, active: { row: 0, column: 0 } });
  const [top, bottom] = [Math.min(anchor.row, active.row), Math.max(anchor.row, active.row)];
  const [left, right] = [Math.min(anchor.column, active.column), Math.max(anchor.column, active.column)];
  return {
    active,
    rows: () => range(bottom - top + 1).map((row) => top + row),
    columns: () => range(right - left + 1).map((column) => left + column),
    has: ({ row, column }: CellPlace) => row >= top && row <= bottom && column >= left && column <= right,
    /** Gives the cell that it went to, which is inside the grid. */
    goTo({ row, column }: CellPlace, extending = false): CellPlace {
      const cell = { row: within(row, rowCount), column: within(column, columnCount) };
      setSelection({ anchor: extending ? anchor : cell, active: cell });
      return cell;
    },
  };
}

function within(place: number, count: number): number {
  return Math.max(0, Math.min(count - 1, place));
}
