import { Button, Group, Slider, Stack, Text } from "@mantine/core";
import type { InferResponseType } from "hono/client";
import { useEffect, useMemo, useState } from "react";
import { CartesianGrid, Line, LineChart, ReferenceDot, ReferenceLine, XAxis, YAxis } from "recharts";
import { topText } from "../../../core/analysis/verdict/verdict.ts";
import { counted } from "../../../core/lib/text.ts";
import { stepsBelow } from "../../../core/publish/outline.ts";
import { AXIS } from "../../ui/axis.ts";
import type { Editor } from "../../ui/editor.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { Hint, Note } from "../../ui/text.ts";
import { useGet } from "../../ui/useApi.ts";
import { shapeApi, SLOW_QUERY, useFlowchartEdit } from "./useFlowchartEdit.ts";

type Trims = NonNullable<InferResponseType<typeof shapeApi.trims.$get, 200>>;

const SIGNED = new Intl.NumberFormat("en", { signDisplay: "exceptZero", maximumFractionDigits: 1 });

/** The pruning slider, over a chart of quality against size. */
export function LengthPanel({ editor }: { editor: Editor }) {
  const { data, error } = useGet(shapeApi.trims, {}, SLOW_QUERY);
  if (error || data === undefined) return <Pending doing="Trying smaller flowcharts" error={error} />;
  if (data && data.trims.length > 1) return <PruningSlider key={JSON.stringify(data)} editor={editor} {...data} />;
  return (
    <Note>
      {data
        ? "There is nothing for the slider to prune: it leaves filters and the steps that you have edited or locked."
        : "There are too few past shoppers to tell what a smaller flowchart would cost."}{" "}
      To prune by hand, select a step and press Delete.
    </Note>
  );
}

function PruningSlider({ editor, trims, suggested, trimmed, top, tested }: Trims & { editor: Editor }) {
  const edit = useFlowchartEdit();
  const current = Math.max(
    0,
    trims.findLastIndex(({ cut }) => cut !== undefined && trimmed.includes(cut)),
  );
  const [at, setAt] = useState(current);
  const cuts = useMemo(() => trims.slice(0, at + 1).flatMap(({ cut }) => cut ?? []), [trims, at]);
  const { grey, view } = editor;
  useEffect(() => {
    const going = stepsBelow(view.outline).filter(({ id }) => cuts.includes(id));
    grey(new Set(going.flatMap((step) => stepsBelow(step).slice(1)).map(({ id }) => id)));
    return () => grey(new Set());
  }, [grey, view, cuts]);

  // Only differences: these shoppers helped to choose the questions, so the level is the verdict's to give.
  const points = trims.map(({ steps, hits }, place) => ({ place, steps, hits: 100 * (hits - trims[0].hits) }));
  const last = trims.length - 1;
  const told = (place: number) =>
    `${counted(points[place].steps, "step")}, ${SIGNED.format(points[place].hits)} in 100`;
  return (
    <Stack gap="sm">
      <Text size="sm">
        A smaller flowchart is quicker to answer and to word. The line shows how many more or fewer of 100 shoppers find
        their product {topText(top)} than with the whole one.
      </Text>
      <div role="img" aria-label={`Whole: ${told(0)}. Suggested: ${told(suggested)}. Smallest: ${told(last)}.`}>
        <LineChart
          responsive
          width="100%"
          height={190}
          accessibilityLayer={false}
          data={points}
          margin={{ top: 20, right: 30 }}
        >
          <CartesianGrid vertical={false} stroke="var(--line)" />
          <XAxis
            {...AXIS}
            dataKey="place"
            type="number"
            reversed
            domain={[0, last]}
            ticks={[0, last]}
            tickFormatter={(place: number) => counted(points[place]?.steps ?? 0, "step")}
          />
          <YAxis {...AXIS} width={34} domain={["auto", "auto"]} allowDecimals={false} />
          <Line
            dataKey="hits"
            stroke="var(--accent)"
            strokeWidth={2}
            dot={false}
            activeDot={false}
            isAnimationActive={false}
          />
          <ReferenceLine
            x={suggested}
            stroke="var(--strong-line)"
            strokeDasharray="4 3"
            label={{ value: "Suggested", position: "top", ...AXIS.tick }}
          />
          <ReferenceDot x={at} y={points[at].hits} r={6} fill="var(--accent)" stroke="var(--mantine-color-body)" />
        </LineChart>
      </div>
      <Slider
        ml={30}
        mr={26}
        thumbLabel="Length of the flowchart"
        thumbValueText={told(at)}
        label={null}
        max={last}
        value={last - at}
        marks={[{ value: last - suggested }]}
        onChange={(value) => setAt(last - value)}
      />
      <Text size="sm" role="status">
        <b>{told(at)}.</b> {at === current ? "That is its size now." : `Now: ${told(current)}.`}{" "}
        {at > current && "The grey steps would go."}
      </Text>
      <Group gap="xs">
        <Button
          size="xs"
          disabled={at === current}
          loading={edit.isPending}
          onClick={() => edit.mutate({ kind: "trim", steps: cuts })}
        >
          {at < current ? "Bring steps back" : "Prune to this size"}
        </Button>
        <Button size="xs" variant="default" disabled={at === suggested} onClick={() => setAt(suggested)}>
          Go to suggested
        </Button>
      </Group>
      <ErrorAlert error={edit.error} />
      <Hint>
        Tried on {counted(tested, "past shopper")}, with the rankings learned again without them. The questions that
        change the fewest results go first. Filters, and the steps that you have edited or locked, stay.
      </Hint>
    </Stack>
  );
}
