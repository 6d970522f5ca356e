import { Anchor, Text } from "@mantine/core";
import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { memo, useRef, useState } from "react";
import { languageName } from "../../../core/finder/languages.ts";
import { locationKey } from "../../../core/finder/textLocation.ts";
import type { DescribedLine } from "../../../core/publish/wording/describe.ts";
import { isTranslatable } from "../../../core/publish/wording/finderTexts.ts";
import { isUntranslated } from "../../../core/publish/wording/gaps.ts";
import { useProject } from "../../ui/project.ts";
import { routeTo } from "../../ui/route.ts";
import { NOTE_NAMES, NotesButton } from "./AnswerNotes.tsx";
import { LineText, TranslationText } from "./LineText.tsx";
import { PictureButton } from "./PictureButton.tsx";
import classes from "./wording.module.css";

const ROW_HEIGHT = 45;
const PARTS = { text: "Question", help: "Help text", answer: "Answer", ...NOTE_NAMES };

type Props = {
  lines: DescribedLine[];
  languages: string[];
  wanted: (line: DescribedLine) => boolean;
};

/** Draws only the rows in view. A mended row stays in place until the filter or the search changes. */
export function WordingTable({ lines, languages, wanted }: Props) {
  const [found] = useState(() => new Set(lines.filter(wanted).map(rowKey)));
  const [focused, setFocused] = useState<string>();
  const rows = lines.filter((line) => wanted(line) || found.has(rowKey(line)) || rowKey(line) === focused);
  const keys = rows.map(rowKey);
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => keys[index],
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
    // The row that has the focus must outlast a scroll.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), keys.indexOf(focused ?? "")])]
        .filter((index) => index >= 0)
        .toSorted((a, b) => a - b),
  });
  const grid = { gridTemplateColumns: `210px repeat(${languages.length}, minmax(260px, 1fr))` };

  return (
    <div ref={scroller} className={classes.scroller}>
      <div role="table" aria-label="Wording" aria-rowcount={rows.length + 1} className={classes.table}>
        <div role="row" aria-rowindex={1} className={classes.headings} style={grid}>
          <div role="columnheader">What it is</div>
          {languages.map((language, column) => {
            const left = lines.filter((line) => isUntranslated(line, language)).length;
            return (
              <div key={language} role="columnheader">
                {languageName(language)}{" "}
                <Text span size="xs" c="dimmed" ml={6}>
                  {column === 0 ? "you write in this" : left > 0 ? `${left} to translate` : "all translated"}
                </Text>
              </div>
            );
          })}
        </div>
        <div role="rowgroup" style={{ position: "relative", height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start }) => (
            <div
              key={keys[index]}
              ref={virtualizer.measureElement}
              role="row"
              aria-rowindex={index + 2}
              data-index={index}
              data-first={groupOf(rows[index]) !== groupOf(rows[index - 1]) || undefined}
              className={classes.row}
              style={{ ...grid, top: start }}
              onFocus={() => setFocused(keys[index])}
            >
              <Cells
                line={rows[index]}
                languages={languages}
                first={groupOf(rows[index]) !== groupOf(rows[index - 1])}
              />
            </div>
          ))}
        </div>
      </div>
      {rows.length === 0 && (
        <Text c="dimmed" ta="center" py={64}>
          There is nothing here.
        </Text>
      )}
    </div>
  );
}

/** The `first` row of a question says which question that is. */
const Cells = memo(function Cells({
  line,
  languages,
  first,
}: Pick<Props, "languages"> & { line: DescribedLine; first: boolean }) {
  const { id } = useProject();
  const { spot, where, stepName, step, text } = line;
  const kind = spot.part === "widget" || (first && !stepName) ? where : PARTS[spot.part];
  const field = (lang: string) => ({
    line,
    lang,
    "aria-label": `${languageName(lang)}: ${(lang === languages[0] ? line.original : text) || where}${stepName ? `, at ${stepName}` : ""}`,
    fw: spot.part === "text" ? 600 : undefined,
    onEnter: moveDown,
  });
  return (
    <>
      <div role="rowheader" data-part={spot.part}>
        <div>
          {step && spot.part === "text" ? (
            <Anchor inherit title="Show it in the flowchart" href={routeTo("projects", id, "flowchart", step, "words")}>
              {kind}
            </Anchor>
          ) : (
            kind
          )}
          {stepName && <div>Only at {stepName}</div>}
        </div>
        <NotesButton line={line} lang={languages[0]} />
        <PictureButton line={line} />
      </div>
      {languages.map((language, column) => (
        <div key={language} role="cell" aria-colindex={column + 2}>
          {column === 0 ? (
            <LineText {...field(language)} />
          ) : (
            isTranslatable(line) && <TranslationText {...field(language)} />
          )}
        </div>
      ))}
    </>
  );
});

/** Enter goes down the column, as in a spreadsheet. */
function moveDown(): void {
  const cell = document.activeElement?.closest("[role=cell]");
  const fields = [
    ...(cell
      ?.closest("[role=rowgroup]")
      ?.querySelectorAll<HTMLTextAreaElement>(`[aria-colindex="${cell.ariaColIndex}"] textarea`) ?? []),
  ];
  const next = fields.at(fields.findIndex((field) => field === document.activeElement) + 1);
  next?.focus();
  next?.select();
}

/** It stays the same after a rewording. Where one question has several learned texts, each has a row. */
function rowKey({ spot, original, stepName }: DescribedLine): string {
  return `${locationKey(spot)} ${stepName ? "" : original}`;
}

function groupOf(line: DescribedLine | undefined): string | undefined {
  if (!line) return undefined;
  return line.spot.part === "widget" ? "" : line.spot.question;
}
