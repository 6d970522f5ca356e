import { Button, Group, NumberInput, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { indexOfMax, sum } from "../../core/numbers.ts";
import { say, type Scale } from "../../core/questions/ranges.ts";
import type { Histogram } from "../../core/shape/histogram.ts";
import classes from "./shape.module.css";

type Props = {
  histogram: Histogram;
  scale: Scale;
  counting: string;
  edges: number[];
  /** `refused` puts the edges back. */
  onChange: (edges: number[], refused: () => void) => void;
};

/** The edges of number ranges, dragged over their histogram or typed. They are saved when she lets go. */
export function RangeEditor({ histogram: { low, width, counts }, scale, counting, edges: saved, onChange }: Props) {
  const [draft, setDraft] = useState({ from: saved.join(), edges: saved });
  const edges = draft.from === saved.join() ? draft.edges : saved;
  const at = (bar: number) => Number((low + bar * width).toPrecision(12));
  const rangeOf = (bar: number) => edges.filter((edge) => edge <= at(bar)).length;
  const show = (next: number[]) => setDraft({ from: saved.join(), edges: next });
  const save = (next = edges) => {
    const ordered = [...new Set(next)].toSorted((a, b) => a - b);
    if (ordered.join() === saved.join()) show(saved);
    else onChange(ordered, () => show(saved));
  };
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
            aria-valuetext={say(edge, scale)}
            min={low}
            max={at(counts.length)}
            step={width}
            value={edge}
            onChange={({ target }) => drag(place, target.valueAsNumber)}
            onPointerUp={() => save()}
            onKeyUp={() => save()}
          />
        ))}
      </div>
      <Group justify="space-between">
        {[say(low, scale), `How many ${counting}`, say(at(counts.length), scale)].map((text) => (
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
            w={64}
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
