import { Box, Group, VisuallyHidden } from "@mantine/core";
import type { StepWeights, Weight } from "../../../core/analysis/explain/weights.ts";
import { capitalised } from "../../../core/lib/text.ts";
import { Hint } from "../../ui/text.ts";
import classes from "./insight.module.css";

/** `length` runs from -1 to 1. */
type Mark = { weight: number; length: number };
export type WeightBar = { label: string; here: Mark; there?: Mark };

/** One for each attribute that counts here; the strongest first, or those that differ most from `there`. */
export function barsOf(here: StepWeights, there: StepWeights | undefined, byChange: boolean): WeightBar[] {
  const others = new Map(there?.weights.map((weight) => [labelOf(weight), weight.weight]));
  const largest = (step?: StepWeights) => Math.max(0, ...(step?.weights ?? []).map(({ weight }) => Math.abs(weight)));
  const shared = Math.max(largest(here), largest(there));
  // Summaries are in one unit. A RankSVM's weights grow with its shoppers, and only their proportions matter.
  const scales = here.summary ? [shared, shared] : [largest(here), largest(there)];
  const mark = (weight: number, side: number) => ({ weight, length: weight / scales[side] });
  const size = (bar: WeightBar) => Math.abs(bar.here.length - (byChange ? (bar.there?.length ?? 0) : 0));
  return here.weights
    .map((weight) => {
      const other = others.get(labelOf(weight));
      return {
        label: labelOf(weight),
        here: mark(weight.weight, 0),
        there: other === undefined ? undefined : mark(other, 1),
      };
    })
    .toSorted((a, b) => size(b) - size(a));
}

function labelOf({ attribute, value }: Weight): string {
  if (attribute === "Title words" && value) return `“${value}” in the title`;
  return `${capitalised(attribute.replaceAll("_", " "))}: ${value ?? "higher"}`;
}

export function WeightBars({ bars, other }: { bars: WeightBar[]; other: string | undefined }) {
  return (
    <>
      <table className={classes.bars}>
        <thead>
          <tr>
            <th scope="col">Attribute</th>
            <th scope="col">
              ← Lowers <span className={classes.lifts}>Lifts →</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {bars.map(({ label, here, there }, row) => {
            const numbers = `It ${effectOf(here)} at this step${there ? `, and ${effectOf(there)} at ${other}` : ""}`;
            return (
              <tr key={row}>
                <th scope="row">{label}</th>
                <td title={numbers}>
                  <Signed mark={here} />
                  {there && <Signed mark={there} other />}
                  <VisuallyHidden>{numbers}</VisuallyHidden>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {bars.some(({ there }) => there) && (
        <Group gap={6} wrap="nowrap">
          <Box w={18} h={4} flex="none" bg="var(--mantine-color-dimmed)" />
          <Hint truncate>Thin bars: {other}</Hint>
        </Group>
      )}
    </>
  );
}

function Signed({ mark: { length }, other }: { mark: Mark; other?: boolean }) {
  return (
    <div
      className={classes.bar}
      data-down={length < 0 || undefined}
      data-other={other}
      style={{ width: `${50 * Math.abs(length)}%` }}
    />
  );
}

function effectOf({ weight }: Mark): string {
  const amount = Math.abs(weight).toLocaleString("en", { maximumSignificantDigits: 2 });
  return `${weight < 0 ? "lowers" : "lifts"} a product (weight ${amount})`;
}
