import { type KeyboardEvent, useMemo } from "react";
import { runKey } from "../../ui/keys.ts";
import { Flowchart } from "./Flowchart.tsx";
import classes from "./flowchart.module.css";
import { useMarks } from "./marks.ts";
import { Outline } from "./Outline.tsx";
import type { Commands } from "./useCommands.ts";
import type { Frame } from "./useEditorState.ts";

/** The chart or the outline, and the keys that act on the selected step, which work only while the focus is here. */
export function Steps({ frame, commands: { moves, edits } }: { frame: Frame; commands: Commands }) {
  const marks = useMarks(frame);
  const { products } = frame.view.bundle;
  const pictures = useMemo(() => new Map(products.map(({ id, image }) => [id, image])), [products]);

  const onKeyDown = ({ nativeEvent, target, key, repeat }: KeyboardEvent) => {
    const pressesButton =
      target instanceof HTMLButtonElement && !("handle" in target.dataset) && [" ", "Enter"].includes(key);
    // A key held down moves on and on, but edits once.
    if (!pressesButton) runKey(repeat ? moves : [...moves, ...edits], nativeEvent);
  };

  return (
    <div role="presentation" className={classes.steps} tabIndex={-1} data-steps onKeyDown={onKeyDown}>
      {frame.layout.outline ? (
        <Outline frame={frame} marks={marks} />
      ) : (
        <Flowchart cards={{ frame, marks, edits, pictures }} />
      )}
    </div>
  );
}
