import { Button, Group, NumberInput, Stack, Text } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { useState } from "react";
import { indexOfMax, sum } from "../../../core/lib/numbers.ts";
import type { Histogram } from "../../../core/flowchart/histogram.ts";
import classes from "./editing.module.css";
import { amountLabel, type Scale } from "../../../core/lib/scale.ts";

type Props = {
  histogram: Histogram;
  scale: Scale;
  counting: string;
  edges: number[];
  /** `refused` puts the edges back. */
  onChange: (edges: number[], refused: () => void) => void;
};

/** Several presses of an arrow key are one edit. */
const PAUSE_MS = 400;

/** The edges of number ranges, dragged over their histogram or typed. They are saved on release. */
export function RangeEditor({ histogram: { low, width, counts }, scale, counting, edges: saved, onChange }: Props) {
  // The draft stays on screen until the saved edges match it.
  const [draft, show] = useState<number[]>();
  if (draft?.join() === saved.join()) show(undefined);
  const edges = draft ?? saved;
  const at = (bar: number) => Number((low + bar * width).toPrecision(12));
  const rangeOf = (bar: number) => edges.filter((edge) => edge <= at(bar)).length;
  const save = (next = edges) => {
    const ordered = [...new Set(next)].toSorted((a, b) => a - b);
    show(ordered);
    if (ordered.join() !== saved.join()) onChange(ordered, () => show(undefined));
  };
  const saveAfterPause = useDebouncedCallback(() => save(), { delay: PAUSE_MS, flushOnUnmount: true });
  const drag = (place: number, to: number) => {
    if (to > (edges[place - 1] ?? low) && to < (edges[place + 1] ?? at(counts.length))) show(edges.with(place, to));
  };

  // A new edge halves the range that holds the most.
  const halving = counts.map((_, bar) => {
    const side = (from: number, to: number) =>
      sum(counts.map((count, other) => (other >= from && other < to && rangeOf(other) === rangeOf(bar) ? count : 0)));
    return Math.min(side(0, bar), side(bar, counts.length));
  });
  const best = indexOfMax(halving);
  const tallest = Math.max(...counts);

  return (
    <Stack gap={6}>
      <div className={classes.histogram}>
        {counts.map((count, bar) => (
          <span key={bar} data-odd={rangeOf(bar) % 2} style={{ height: `${(100 * count) / tallest}%` }} />
        ))}
        {edges.map((edge, place) => (
          <input
            key={place}
            type="range"
            aria-label={`Drag edge ${place + 1}`}
            aria-valuetext={amountLabel(edge, scale)}
            min={low}
            max={at(counts.length)}
            step={width}
            value={edge}
            onChange={({ target }) => drag(place, target.valueAsNumber)}
            onPointerUp={() => save()}
            onKeyUp={saveAfterPause}
          />
        ))}
      </div>
      <Group justify="space-between">
        {[amountLabel(low, scale), `How many ${counting}`, amountLabel(at(counts.length), scale)].map((text) => (
          <Text key={text} size="xs" c="dimmed">
            {text}
          </Text>
        ))}
      </Group>
      <Group gap={4}>
        {edges.map((edge, place) => (
          <NumberInput
            key={place}
            size="xs"
            w={`calc(${Math.max(4, String(edge).length)}ch + 26px)`}
            hideControls
            aria-label={`Edge ${place + 1}`}
            allowDecimal={!scale.whole}
            value={edge}
            onChange={(value) => typeof value === "number" && show(edges.with(place, value))}
            onBlur={() => save()}
            onKeyDown={({ key }) => key === "Enter" && save()}
          />
        ))}
        <Button size="xs" variant="subtle" disabled={halving[best] === 0} onClick={() => save([...edges, at(best)])}>
          Add a range
        </Button>
      </Group>
    </Stack>
  );
}
