import { VisuallyHidden } from "@mantine/core";
import { IconChevronRight } from "@tabler/icons-react";
import { type KeyboardEvent, memo, type SyntheticEvent, useRef } from "react";
import { type OutlineStep, viaText } from "../../../core/publish/outline.ts";
import { keyOf, percent } from "../../../core/lib/text.ts";
import { takeFocus } from "./focus.ts";
import { endText, type MarksOfStep, type StepMarks } from "./marks.ts";
import classes from "./outline.module.css";
import { MarkIcons, StepIcon } from "./icons.tsx";
import { shownSteps, type StepTree, trailTo } from "../../ui/stepTree.ts";
import type { EditorState } from "./useEditorState.ts";

/** Letters typed within this many milliseconds of each other spell one word. */
const TYPING_PAUSE = 700;

/** The flowchart as an ARIA tree. Its arrow keys are in `moves.ts`. */
export function Outline({ editor, marks }: { editor: EditorState; marks: MarksOfStep }) {
  const shown = shownSteps(editor.tree.root, editor.unfolded);
  const typed = useRef({ word: "", at: 0 });

  const typeAhead = ({ key, timeStamp, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent) => {
    if (!/^[\p{L}\p{N}]$/u.test(key) || ctrlKey || metaKey || altKey || (shiftKey && /\p{L}/u.test(key))) return;
    const word = (timeStamp - typed.current.at < TYPING_PAUSE ? typed.current.word : "") + keyOf(key);
    typed.current = { word, at: timeStamp };
    // One letter, even pressed again, moves on; a longer word may still be this step's.
    const repeated = new Set(word).size === 1;
    const from = shown.indexOf(editor.step) + Number(repeated);
    const rotated = [...shown.slice(from), ...shown.slice(0, from)];
    const found = rotated.find((step) => keyOf(viaText(step)).startsWith(repeated ? word[0] : word));
    if (found) editor.select(found.id);
  };

  const stepOf = ({ target }: SyntheticEvent) =>
    target instanceof Element ? target.closest<HTMLElement>("[role=treeitem]")?.dataset.id : undefined;
  const onChevron = ({ target }: SyntheticEvent) => target instanceof Element && target.closest(`.${classes.chevron}`);

  // The tree listens for its rows, so that a move draws two of them again and not a thousand.
  return (
    <div
      role="tree"
      aria-label="Steps"
      tabIndex={-1}
      className={classes.outline}
      onKeyDown={typeAhead}
      onMouseDown={(event) => onChevron(event) && event.preventDefault()}
      onClick={(event) => {
        const id = stepOf(event);
        if (id !== undefined) (onChevron(event) ? editor.toggle : editor.select)(id);
      }}
    >
      {shown.map((step) => (
        <Row
          key={step.id}
          tree={editor.tree}
          step={step}
          selected={editor.step === step}
          unfolded={editor.unfolded.has(step.id)}
          greyed={editor.greyed.has(step.id)}
          {...marks(step)}
        />
      ))}
    </div>
  );
}

function showRow(row: HTMLElement | null): void {
  takeFocus(row);
  row?.scrollIntoView({ block: "nearest" });
}

type RowProps = StepMarks & {
  tree: StepTree;
  step: OutlineStep;
  selected: boolean;
  unfolded: boolean;
  greyed: boolean;
};

const Row = memo(function Row({ tree, step, selected, unfolded, greyed, ...marks }: RowProps) {
  const { traffic, greyedNote } = marks;
  const { id, question, branches, products, share } = step;
  const siblings = tree.parents.get(id)?.branches ?? [step];
  const level = trailTo(tree, step).length;
  return (
    <div
      ref={selected ? showRow : undefined}
      role="treeitem"
      className={classes.row}
      style={{ paddingLeft: 20 * (level - 1) }}
      aria-level={level}
      aria-setsize={siblings.length}
      aria-posinset={siblings.indexOf(step) + 1}
      aria-expanded={branches.length > 0 ? unfolded : undefined}
      aria-selected={selected}
      tabIndex={selected ? 0 : -1}
      data-handle={selected ? "selected" : ""}
      data-greyed={greyed || undefined}
      data-id={id}
    >
      {branches.length > 0 ? (
        <span className={classes.chevron} aria-hidden>
          <IconChevronRight size={15} />
        </span>
      ) : (
        <span className={classes.leaf} />
      )}
      <div className={classes.lines}>
        <div>
          <b>{viaText(step)}</b>
          <span className={classes.asks} data-end={!question || undefined}>
            <StepIcon step={step} />
            <span>{question?.text ?? endText(step)}</span>
          </span>
        </div>
        <div className={classes.products}>
          <VisuallyHidden>Top products: </VisuallyHidden>
          {products.map(({ name }) => name).join(", ")}
        </div>
      </div>
      {(greyed || greyedNote) && (
        <span className={classes.note}>{greyedNote ? `Below it, ${greyedNote}` : "Would go"}</span>
      )}
      <MarkIcons marks={marks} />
      {traffic && <span className={classes.note}>{traffic}</span>}
      <span className={classes.share}>{share > 0 && percent(share)}</span>
    </div>
  );
});
