import { Accordion, SimpleGrid, Stack, Table } from "@mantine/core";
import { Area, Bar, BarChart, CartesianGrid, ComposedChart, ErrorBar, Legend, Line, XAxis, YAxis } from "recharts";
import { contestants, figureTables } from "../../../core/analysis/verdict/figureTables.ts";
import type { ComparedMethod, Measures } from "../../../core/analysis/verdict/measure.ts";
import { seldomAnsweredText, topText } from "../../../core/analysis/verdict/verdict.ts";
import { ordinal } from "../../../core/lib/text.ts";
import { AXIS } from "../../ui/axis.ts";
import { Card } from "../../ui/Card.tsx";
import { Note } from "../../ui/text.ts";
import classes from "./quality.module.css";

const OWN = "var(--accent)";
const OTHERS = "var(--soft-accent)";
const BEST_SELLERS = "var(--mantine-color-gray-6)";
const INK = "var(--mantine-color-text)";
const GRID = "var(--line)";
const CHART = { responsive: true, width: "100%", height: 270, accessibilityLayer: false } as const;

const perHundred = (share: number) => Number((100 * share).toFixed(share < 0.1 ? 1 : 0));

type Props = { measures: Measures; top: number; method: ComparedMethod };

export function Charts({ measures, top, method }: Props) {
  const counting = `Of 100 shoppers, how many find the right product ${topText(top)}.`;
  return (
    <>
      <SimpleGrid cols={2}>
        <Card title="What each question adds" note={`${counting} The band shows how far luck could move it.`}>
          <ByQuestions measures={measures} />
          <Note>{seldomAnsweredText(measures)}</Note>
        </Card>
        <Card title="Other ways to recommend" note={`${counting} The thin lines show how far luck could move it.`}>
          <ByMethod measures={measures} method={method} />
        </Card>
      </SimpleGrid>
      <Accordion variant="contained" bg="var(--mantine-color-body)">
        <Accordion.Item value="details" bg="var(--mantine-color-body)">
          <Accordion.Control fz="sm">Details: the figures behind the charts</Accordion.Control>
          <Accordion.Panel>
            <Figures measures={measures} top={top} method={method} />
          </Accordion.Panel>
        </Accordion.Item>
      </Accordion>
    </>
  );
}

function ByQuestions({ measures: { byQuestions, bestSellers } }: Pick<Props, "measures">) {
  const points = byQuestions.map(({ hits }, asked) => ({
    asked,
    finder: 100 * hits.value,
    shown: perHundred(hits.value),
    band: [100 * hits.low, 100 * hits.high],
    bestSellers: 100 * bestSellers.hits.value,
  }));
  return (
    <ComposedChart {...CHART} data={points} margin={{ top: 20, right: 8 }}>
      <CartesianGrid vertical={false} stroke={GRID} />
      <XAxis
        {...AXIS}
        dataKey="asked"
        height={44}
        interval={0}
        tickFormatter={(asked: number) => (asked > 0 ? ordinal(asked) : "Start")}
        padding={{ left: 24, right: 24 }}
        label={{ value: "Question", position: "insideBottom", ...AXIS.tick }}
      />
      <YAxis {...AXIS} width={36} />
      <Area dataKey="band" stroke="none" fill={OTHERS} fillOpacity={0.5} legendType="none" isAnimationActive={false} />
      <Line
        name="Best-sellers"
        dataKey="bestSellers"
        stroke={BEST_SELLERS}
        strokeWidth={2}
        strokeDasharray="5 4"
        dot={points.length === 1}
        legendType="plainline"
        isAnimationActive={false}
      />
      <Line
        name="Your finder"
        dataKey="finder"
        stroke={OWN}
        strokeWidth={2.5}
        label={{ dataKey: "shown", position: "top", offset: 10, ...AXIS.tick }}
        isAnimationActive={false}
      />
      <Legend labelStyle={{ color: INK, fontSize: 12 }} />
    </ComposedChart>
  );
}

function ByMethod({ measures, method: own }: Omit<Props, "top">) {
  const bars = contestants(measures, own)
    .toSorted((a, b) => b.hits.value - a.hits.value)
    .map(({ plain, method, hits: { value, low, high } }) => ({
      name: plain,
      found: 100 * value,
      shown: perHundred(value),
      luck: [100 * (value - low), 100 * (high - value)],
      fill: !method ? OWN : method === "best-sellers" ? BEST_SELLERS : OTHERS,
    }));
  return (
    <BarChart {...CHART} data={bars} layout="vertical" barSize={18}>
      <CartesianGrid horizontal={false} stroke={GRID} />
      <XAxis {...AXIS} type="number" />
      <YAxis {...AXIS} type="category" dataKey="name" width={150} interval={0} />
      <YAxis
        {...AXIS}
        yAxisId="figures"
        type="category"
        dataKey="name"
        orientation="right"
        width={40}
        interval={0}
        tickFormatter={(_, index) => String(bars[index].shown)}
      />
      <Bar dataKey="found" radius={[0, 4, 4, 0]} isAnimationActive={false}>
        <ErrorBar dataKey="luck" direction="x" stroke={INK} strokeWidth={1} width={3} isAnimationActive={false} />
      </Bar>
    </BarChart>
  );
}

function Figures({ measures, top, method }: Props) {
  return (
    <Stack>
      {figureTables(measures, top, method).map(([head, ...body]) => (
        <Table key={head[0]} data={{ head, body }} layout="fixed" className={classes.figures} />
      ))}
      <Note>
        MRR is the mean reciprocal rank of what a shopper liked: 1 for first place, ½ for second. Questions about the
        product itself, such as size and budget, are skipped for every method, because their answers would be read off
        the purchase.
      </Note>
    </Stack>
  );
}
