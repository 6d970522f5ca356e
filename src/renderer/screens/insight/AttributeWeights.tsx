import { Checkbox, NativeSelect, Stack } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import type { StepWeights } from "../../../core/analysis/explain/weights.ts";
import { counted, percent } from "../../../core/lib/text.ts";
import { viaText } from "../../../core/publish/outline.ts";
import type { Reply } from "../../../walk/walk.ts";
import { projectApi } from "../../ui/api.ts";
import { TextButton } from "../../ui/buttons.tsx";
import type { Editor } from "../../ui/editor.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { BusyNote } from "../../ui/Pending.tsx";
import { useProject } from "../../ui/project.ts";
import { stepTree } from "../../ui/stepTree.ts";
import { Heading, Hint, Note } from "../../ui/text.ts";
import { post } from "../../ui/useApi.ts";
import classes from "./insight.module.css";
import { barsOf, type WeightBar, WeightBars } from "./WeightBars.tsx";

const FIRST_BARS = 8;
const NOTHING = "";

/** What each product attribute counts for at the selected step, beside its parent or a sibling. */
export function AttributeWeights({ editor: { view, step, replies } }: { editor: Editor }) {
  const project = useProject();
  const { id, finder } = project;
  const parent = useMemo(() => stepTree(view.outline), [view.outline]).parents.get(step.id);
  const siblings = parent?.branches.filter((branch) => branch.id !== step.id) ?? [];
  const [wanted, setWanted] = useState<string>();
  const [byChange, setByChange] = useState(false);
  const [all, setAll] = useState(false);
  const other = wanted === NOTHING ? undefined : (siblings.find((sibling) => sibling.id === wanted) ?? parent);
  // The parent step is shown for the same shopper, one answer earlier.
  const otherReplies = other && (other === parent ? replies.slice(0, other.typical.length) : other.typical);

  const ask = (given: Reply[]) => post(project, projectApi.insight.weights, { replies: given });
  const { data: ready, error } = useQuery({
    queryKey: ["weights", id, finder, replies, otherReplies],
    queryFn: async () => ({ here: await ask(replies), there: otherReplies && (await ask(otherReplies)) }),
  });
  const bars = ready ? barsOf(ready.here, ready.there, byChange) : [];

  return (
    <Stack component="section" gap="xs" aria-label="What counts at this step">
      <Heading>What counts here</Heading>
      {ready && bars.length > 0 && <Note>{leadOf(barsOf(ready.here, undefined, false))}</Note>}
      {parent && (
        <Stack gap={6}>
          <NativeSelect
            size="xs"
            label="Compare with"
            value={other?.id ?? NOTHING}
            onChange={({ target }) => setWanted(target.value)}
            data={[
              { value: parent.id, label: "The step before" },
              ...siblings.map((sibling) => ({ value: sibling.id, label: `Another answer: ${viaText(sibling)}` })),
              { value: NOTHING, label: "Nothing" },
            ]}
          />
          {other && (
            <Checkbox
              size="xs"
              label="Biggest differences first"
              checked={byChange}
              onChange={({ target }) => setByChange(target.checked)}
            />
          )}
        </Stack>
      )}
      <ErrorAlert error={error} />
      {!ready && !error && <BusyNote>Weighing the attributes</BusyNote>}
      {ready && bars.length === 0 && <Note>No product attribute explains the order of the products here.</Note>}
      {ready && bars.length > 0 && (
        <>
          <Hint>{meaningOf(ready.here)}</Hint>
          <WeightBars
            bars={all ? bars : bars.slice(0, FIRST_BARS)}
            other={other && (other === parent ? "the step before" : viaText(other))}
          />
          {bars.length > FIRST_BARS && (
            <TextButton onClick={() => setAll(!all)}>
              {all ? "Fewer attributes" : `All ${bars.length} attributes`}
            </TextButton>
          )}
          <details className={classes.details}>
            <summary>Details</summary>
            {detailsOf(ready.here)} Point at a bar for its weight.
          </details>
        </>
      )}
    </Stack>
  );
}

function leadOf(bars: WeightBar[]): string {
  const best = bars.find(({ here }) => here.weight > 0);
  return best
    ? `What lifts a product most for these shoppers: ${best.label}.`
    : `What lowers a product most for these shoppers: ${bars[0].label}.`;
}

function meaningOf({ summary }: StepWeights): string {
  return summary
    ? `A summary, not the ranking itself: these attributes explain ${percent(summary.explained)} of the differences among the ${counted(summary.products, "product")} here.`
    : "The weights learned for this step. They alone make its ranking, before your rules.";
}

function detailsOf({ summary }: StepWeights): string {
  return summary
    ? `A ridge regression of this step's scores, before rules, on the attributes of the products on offer (R² = ${summary.explained.toFixed(2)}).`
    : "The RankSVM's own weights. Only their proportions rank products, so each step's bars are scaled to its largest.";
}
