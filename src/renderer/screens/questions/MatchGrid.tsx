import { Button, Group, Text } from "@mantine/core";
import { defaultRangeExtractor, type Range, useVirtualizer } from "@tanstack/react-virtual";
import { type ClipboardEvent, type KeyboardEvent, useId, useRef, useState } from "react";
import { fails, MATCH, suits, type MatchVerdict } from "../../../core/publish/matchCodes.ts";
import {
  type CellChange,
  cellText,
  type GridColumn,
  gridColumns,
  typedChange,
  verdictsOf,
} from "../../../core/publish/matchGrid.ts";
import type { QuestionList } from "../../../core/publish/questionList.ts";
import { projectApi } from "../../ui/api.ts";
import { hintOf } from "../../ui/ActionButton.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { runKey, type UserAction } from "../../ui/keys.ts";
import { useProject } from "../../ui/project.ts";
import { Hint, Note } from "../../ui/text.ts";
import { Thumbnail } from "../../ui/Thumbnail.tsx";
import { BACKGROUND, post, useLookup } from "../../ui/useApi.ts";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";
import { EDIT_QUEUE } from "../history/useHistory.ts";
import classes from "./grid.module.css";
import { ProofText } from "./ProofText.tsx";
import { type CellPlace, useCellSelection } from "./useCellSelection.ts";
import { useLatestList } from "./useQuestions.ts";

type Props = { list: QuestionList; columns: GridColumn[]; rows: number[] };

const SIZE = { row: 36, column: 92, heading: 76, name: 280 };
const PAGE = 15;

const LOOKS = new Map([
  [MATCH.confirmed, { sign: "✓", look: "confirmed", text: "Yes, on your word" }],
  [MATCH.yes, { sign: "✓", look: "yes", text: "Yes, on the catalog's word" }],
  [MATCH.likely, { sign: "?", look: "likely", text: "Likely" }],
  [MATCH.unknown, { sign: "", look: "unknown", text: "Unknown" }],
  [MATCH.no, { sign: "✕", look: "no", text: "No, on the catalog's word" }],
  [MATCH.rejected, { sign: "✕", look: "rejected", text: "No, on your word" }],
  [MATCH.unasked, { sign: "", look: "unasked", text: "Not asked for its type" }],
]);

/** Products by answers. Only the cells in view are drawn, and a row that is corrected stays until the view changes. */
export function MatchGrid({ list, columns, rows: found }: Props) {
  const project = useProject();
  const [rows] = useState(found);
  const selection = useCellSelection(rows.length, columns.length);
  const { active } = selection;
  const scroller = useRef<HTMLDivElement>(null);
  const activeId = useId();
  const down = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => SIZE.row,
    paddingStart: SIZE.heading,
    scrollPaddingStart: SIZE.heading,
    overscan: 4,
    rangeExtractor: (range) => withActive(range, active.row),
  });
  const across = useVirtualizer({
    horizontal: true,
    count: columns.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => SIZE.column,
    paddingStart: SIZE.name,
    scrollPaddingStart: SIZE.name,
    rangeExtractor: (range) => withActive(range, active.column),
  });
  const latestList = useLatestList();
  // Changes are worked out in their turn, so that a fill-down sees the key pressed just before it.
  const saving = useAsyncAction(
    async (changes: (now: GridColumn[]) => CellChange[]) => {
      const latest = gridColumns(latestList() ?? list);
      const now = columns.map(
        (old) => latest.find(({ question, answer }) => question === old.question && answer === old.answer) ?? old,
      );
      const verdicts = verdictsOf(list, changes(now));
      if (verdicts.length > 0) await post(project, projectApi.questions.verdicts, { verdicts });
    },
    { scope: EDIT_QUEUE, repeatable: true },
  );
  if (rows.length === 0) return <Note p="xl">No product is in this view.</Note>;

  const codeAt = ({ row, column }: CellPlace) => columns[column].codes[rows[row]];
  const go = (cell: CellPlace, extending = false) => {
    const { row, column } = selection.goTo(cell, extending);
    down.scrollToIndex(row);
    across.scrollToIndex(column);
  };
  const set = (verdictIn: (column: GridColumn) => MatchVerdict["verdict"], chosen = selection.rows()) => {
    const places = selection.columns();
    saving.mutate((now) =>
      places.flatMap((place) =>
        chosen.map((row) => ({ column: now[place], product: rows[row], verdict: verdictIn(now[place]) })),
      ),
    );
    scroller.current?.focus();
  };
  const judge = (verdict: MatchVerdict["verdict"]) => () => {
    set(() => verdict);
    if (selection.rows().length * selection.columns().length === 1) go({ ...active, row: active.row + 1 });
  };
  function fillDown(): void {
    const [first, ...others] = selection.rows();
    const row = others.length > 0 ? first : Math.max(0, first - 1);
    const copied = (code: string) => (suits(code) ? "yes" : fails(code) ? "no" : "none");
    set(({ codes }) => copied(codes[rows[row]]), others.length > 0 ? others : [first]);
  }
  const actions: UserAction[] = [
    { label: "Yes", keys: "Y", run: judge("yes") },
    { label: "No", keys: "N", run: judge("no") },
    { label: "Take back my word", keys: "Delete", run: judge("none") },
    { label: "Fill down", keys: "mod+D", run: fillDown },
  ];

  function onKeyDown(event: KeyboardEvent): void {
    const far = event.ctrlKey || event.metaKey ? Infinity : 1;
    const moves: Partial<Record<string, [number, number]>> = {
      ArrowUp: [-far, 0],
      ArrowDown: [far, 0],
      ArrowLeft: [0, -far],
      ArrowRight: [0, far],
      PageUp: [-PAGE, 0],
      PageDown: [PAGE, 0],
      Home: [0, -Infinity],
      End: [0, Infinity],
    };
    const move = moves[event.key];
    if (move) {
      event.preventDefault();
      go({ row: active.row + move[0], column: active.column + move[1] }, event.shiftKey);
    } else runKey([...actions, { ...actions[2], keys: "Backspace" }], event.nativeEvent);
  }
  function onCopy(event: ClipboardEvent): void {
    const lines = selection.rows().map((row) => selection.columns().map((column) => cellText(codeAt({ row, column }))));
    event.clipboardData.setData("text/plain", lines.map((cells) => cells.join("\t")).join("\n"));
    event.preventDefault();
  }
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData("text/plain").replace(/\r?\n$/, "");
    const [chosenRows, chosenColumns] = [selection.rows(), selection.columns()];
    // One value fills the selection.
    const lines = /[\t\n]/.test(pasted)
      ? pasted.split(/\r?\n/).map((line) => line.split("\t"))
      : chosenRows.map(() => chosenColumns.map(() => pasted));
    const [top, left] = [chosenRows[0], chosenColumns[0]];
    saving.mutate((now) => {
      if (top + lines.length > rows.length || lines.some(({ length }) => left + length > columns.length))
        throw new Error("What you pasted does not fit in the grid from this cell. Nothing was changed.");
      return lines.flatMap((cells, row) =>
        cells.flatMap((text, column) => typedChange(now[left + column], rows[top + row], text)),
      );
    });
  }

  const shownColumns = across.getVirtualItems();
  const width = across.getTotalSize();
  const product = list.products[rows[active.row]];
  return (
    <>
      <Group gap={6}>
        {actions.map((action) => (
          <Button key={action.label} size="compact-sm" fz="xs" variant="default" data-repeatable onClick={action.run}>
            {hintOf(action)}
          </Button>
        ))}
        <Group gap="sm" ml="auto" aria-hidden>
          {[...LOOKS.values()].map(
            ({ sign, look, text }) =>
              sign && (
                <Hint key={look} className={classes.key}>
                  <span data-look={look}>{sign}</span> {text}
                </Hint>
              ),
          )}
        </Group>
      </Group>
      <ErrorAlert error={saving.error} />
      <div
        ref={scroller}
        role="grid"
        aria-label="Products by answers"
        aria-rowcount={rows.length + 1}
        aria-colcount={columns.length + 1}
        aria-multiselectable
        aria-activedescendant={activeId}
        tabIndex={0}
        className={classes.grid}
        onKeyDown={onKeyDown}
        onCopy={onCopy}
        onPaste={onPaste}
      >
        <div role="rowgroup" style={{ width, height: down.getTotalSize() }}>
          <div role="row" aria-rowindex={1} className={classes.headings} style={{ height: SIZE.heading }}>
            <div role="columnheader" aria-colindex={1} className={classes.name} style={{ width: SIZE.name }}>
              Product
            </div>
            {shownColumns.map(({ index, start, size }) => {
              const { question, text, label } = columns[index];
              const span = columns.filter((column) => column.question === question).length;
              const isFirst = columns[index - 1]?.question !== question;
              return (
                <div
                  key={index}
                  role="columnheader"
                  aria-colindex={index + 2}
                  aria-label={`${text} ${label}`}
                  title={`${text} ${label}`}
                  data-first={isFirst || undefined}
                  className={classes.heading}
                  style={{ left: start, width: size }}
                >
                  {isFirst && <b style={{ width: span * size }}>{text}</b>}
                  <span>{label}</span>
                </div>
              );
            })}
          </div>
          {down.getVirtualItems().map(({ index: row, start: top }) => {
            const { name, image } = list.products[rows[row]];
            return (
              <div
                key={row}
                role="row"
                aria-rowindex={row + 2}
                className={classes.row}
                style={{ top, height: SIZE.row }}
              >
                <div
                  role="rowheader"
                  aria-colindex={1}
                  className={classes.name}
                  style={{ width: SIZE.name }}
                  title={name}
                >
                  <Thumbnail image={image} size={28} />
                  <span>{name}</span>
                </div>
                {shownColumns.map(({ index: column, start, size }) => {
                  const { sign, look, text } = LOOKS.get(codeAt({ row, column })) ?? {};
                  const isActive = row === active.row && column === active.column;
                  return (
                    // oxlint-disable-next-line jsx-a11y/interactive-supports-focus -- the grid has the focus, and names its active cell
                    <div
                      key={column}
                      id={isActive ? activeId : undefined}
                      role="gridcell"
                      aria-colindex={column + 2}
                      aria-label={text}
                      aria-selected={selection.has({ row, column })}
                      data-look={look}
                      data-first={columns[column - 1]?.question !== columns[column].question || undefined}
                      className={classes.cell}
                      style={{ left: start, width: size }}
                      onMouseDown={({ shiftKey }) => selection.goTo({ row, column }, shiftKey)}
                      onMouseEnter={({ buttons }) => buttons === 1 && selection.goTo({ row, column }, true)}
                    >
                      {sign}
                    </div>
                  );
                })}
              </div>
            );
          })}
        </div>
      </div>
      <CellProof product={product} column={columns[active.column]} code={codeAt(active)} />
    </>
  );
}

/** The active cell stays in the page when it is scrolled out of view, since the grid names it. */
function withActive(range: Range, active: number): number[] {
  return [...new Set([...defaultRangeExtractor(range), active])].toSorted((a, b) => a - b);
}

type ProofProps = { product: QuestionList["products"][number]; column: GridColumn; code: string };

function CellProof({ product, column: { question, answer, text, label }, code }: ProofProps) {
  const enabled = code !== MATCH.unknown && code !== MATCH.unasked;
  const { data } = useLookup(
    projectApi.questions.proofs,
    { question, answer, products: [product.id] },
    { ...BACKGROUND, enabled },
  );
  const proof = enabled && data?.at(0)?.proof;
  return (
    <section aria-label="The selected cell" className={classes.proof}>
      <Text size="sm" truncate>
        <b>{product.name}</b> · {text} <b>{label}</b> · {LOOKS.get(code)?.text}
      </Text>
      {proof && <ProofText code={MATCH.yes} proof={proof} />}
    </section>
  );
}
