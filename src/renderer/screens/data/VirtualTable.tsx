import { Checkbox, Text, UnstyledButton } from "@mantine/core";
import { IconArrowDown, IconArrowUp } from "@tabler/icons-react";
import { useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useRef } from "react";
import { sum } from "../../../core/lib/numbers.ts";
import type { TablePage, TableQuery } from "../../../main/usecases/dataTables.ts";
import { Cell } from "./Cell.tsx";
import classes from "./data.module.css";
import { useRows } from "./usePages.ts";
import type { RowSelection } from "./useRowSelection.ts";

/** Browsers cap the height of what scrolls. */
export const MAX_ROWS = 100_000;

const ROW_HEIGHT = 48;
const TICK_WIDTH = 40;
const WIDTHS: Partial<Record<string, number>> = {
  Product: 280,
  Products: 560,
  Review: 480,
  Price: 150,
  Variants: 110,
  Availability: 140,
  Rating: 100,
  Items: 90,
  Date: 120,
};
const widthOf = (key: string) => WIDTHS[key] ?? 160;

type Props = {
  query: TableQuery;
  first: TablePage;
  selection: RowSelection | undefined;
  onSort: (order: Pick<TableQuery, "sort" | "descending">) => void;
};

/** Draws only the rows in view, and loads them as they come into it. */
export function VirtualTable({ query, first: { headings, total, currency }, selection, onSort }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: Math.min(total, MAX_ROWS),
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const items = virtualizer.getVirtualItems();
  const rowAt = useRows(
    query,
    items.map(({ index }) => index),
  );
  const asked = JSON.stringify(query);
  useEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [asked]);

  const widths = [...(selection ? [TICK_WIDTH] : []), ...headings.map(({ key }) => widthOf(key))];
  const grid = {
    gridTemplateColumns: widths.map((width) => `minmax(${width}px, ${width === TICK_WIDTH ? 0 : width}fr)`).join(" "),
  };
  const Arrow = query.descending ? IconArrowDown : IconArrowUp;

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div ref={scroller} className={classes.scroller} tabIndex={0} role="region" aria-label={`Rows of ${query.table}`}>
      <div role="table" aria-label={query.table} aria-rowcount={total + 1} style={{ minWidth: sum(widths) }}>
        <div role="row" aria-rowindex={1} className={classes.headings} style={grid}>
          {selection && (
            <div role="columnheader">
              <Checkbox
                aria-label="Tick all that were found"
                size="xs"
                checked={selection.all}
                onChange={(event) => void selection.setAll(event.target.checked)}
              />
            </div>
          )}
          {headings.map(({ key, name }) => {
            const active = key === query.sort;
            return (
              <div
                key={key}
                role="columnheader"
                aria-sort={active ? (query.descending ? "descending" : "ascending") : undefined}
              >
                <UnstyledButton
                  title={name}
                  onClick={() => onSort({ sort: key, descending: active && !query.descending })}
                >
                  <span>{name}</span>
                  {active && <Arrow size={14} aria-hidden />}
                </UnstyledButton>
              </div>
            );
          })}
        </div>
        <div role="rowgroup" style={{ position: "relative", height: virtualizer.getTotalSize() }}>
          {items.map(({ index, start }) => {
            const row = rowAt(index);
            if (!row) return null;
            const { product, cells } = row;
            return (
              <div
                key={index}
                role="row"
                aria-rowindex={index + 2}
                className={classes.row}
                style={{ ...grid, top: start, height: ROW_HEIGHT }}
              >
                {selection && product && (
                  <div role="cell">
                    <Checkbox
                      aria-label={`Tick ${product.name}`}
                      size="xs"
                      checked={selection.ids.has(product.id)}
                      onChange={(event) => selection.set([product.id], event.target.checked)}
                    />
                  </div>
                )}
                {headings.map(({ key }, column) => (
                  <div key={key} role="cell">
                    <Cell heading={key} text={cells[column]} product={product} currency={currency} />
                  </div>
                ))}
              </div>
            );
          })}
        </div>
      </div>
      {total === 0 && (
        <Text c="dimmed" ta="center" py={64} pos="sticky" left={0}>
          {query.where && !query.value && !query.search ? "Nothing is left to fill in." : "Nothing matches."}
        </Text>
      )}
    </div>
  );
}
