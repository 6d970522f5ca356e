import { VisuallyHidden } from "@mantine/core";
import { IconChevronRight } from "@tabler/icons-react";
import { type KeyboardEvent, useEffect, useRef } from "react";
import { type OutlineStep, viaText } from "../../core/finder/outline.ts";
import { keyOf, percent } from "../../core/text.ts";
import { takeFocus } from "./focus.ts";
import { endText, type Marks } from "./marks.ts";
import classes from "./outline.module.css";
import { StepIcon } from "./sources.tsx";
import { shownSteps, trailTo } from "./stepTree.ts";
import type { Frame } from "./useStudio.ts";

/** Letters typed within this many milliseconds of each other spell one word. */
const TYPING_PAUSE = 700;

/** The flowchart as an ARIA tree. Its arrow keys are in `moves.ts`. */
export function Outline({ frame, marks }: { frame: Frame; marks: Marks }) {
  const shown = shownSteps(frame.tree.root, frame.unfolded);
  const list = useRef<HTMLDivElement>(null);
  const typed = useRef({ word: "", at: 0 });

  useEffect(() => {
    list.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }, [frame.step, frame.cue]);

  const typeAhead = ({ key, timeStamp, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent) => {
    if (!/^[\p{L}\p{N}]$/u.test(key) || ctrlKey || metaKey || altKey || (shiftKey && /\p{L}/u.test(key))) return;
    const word = (timeStamp - typed.current.at < TYPING_PAUSE ? typed.current.word : "") + keyOf(key);
    typed.current = { word, at: timeStamp };
    // One letter, even pressed again, moves on; a longer word may still be this step's.
    const repeated = new Set(word).size === 1;
    const from = shown.indexOf(frame.step) + Number(repeated);
    const rotated = [...shown.slice(from), ...shown.slice(0, from)];
    const found = rotated.find((step) => keyOf(viaText(step)).startsWith(repeated ? word[0] : word));
    if (found) frame.select(found.id);
  };

  return (
    <div ref={list} role="tree" aria-label="Steps" tabIndex={-1} className={classes.outline} onKeyDown={typeAhead}>
      {shown.map((step) => (
        <Row key={step.id} frame={frame} marks={marks} step={step} />
      ))}
    </div>
  );
}

function Row({ frame, marks, step }: { frame: Frame; marks: Marks; step: OutlineStep }) {
  const { id, question, branches, products, share } = step;
  const { signs, traffic } = marks(step);
  const siblings = frame.tree.parents.get(id)?.branches ?? [step];
  const level = trailTo(frame.tree, step).length;
  const selected = frame.step === step;
  const greyed = frame.greyed.has(id);
  return (
    <div
      ref={selected ? takeFocus : undefined}
      role="treeitem"
      className={classes.row}
      style={{ paddingLeft: 20 * (level - 1) }}
      aria-level={level}
      aria-setsize={siblings.length}
      aria-posinset={siblings.indexOf(step) + 1}
      aria-expanded={branches.length > 0 ? frame.unfolded.has(id) : undefined}
      aria-selected={selected}
      tabIndex={selected ? 0 : -1}
      data-handle={selected ? "selected" : ""}
      data-greyed={greyed || undefined}
      onFocus={() => selected || frame.select(id)}
    >
      <span
        className={classes.twist}
        aria-hidden
        onClick={() => branches.length > 0 && frame.toggle(id)}
        onMouseDown={(event) => event.preventDefault()}
      >
        {branches.length > 0 && <IconChevronRight size={15} />}
      </span>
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
      {greyed && <span className={classes.note}>About to go</span>}
      {signs.map(({ Icon, text }) => (
        <Icon key={text} size={15} role="img" title={text} />
      ))}
      {traffic && <span className={classes.note}>{traffic}</span>}
      <span className={classes.share}>{share > 0 && percent(share)}</span>
    </div>
  );
}
