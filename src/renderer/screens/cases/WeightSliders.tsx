import { Button, Group, Slider, Stack, Text } from "@mantine/core";
import { DEFAULT_WEIGHTS, type ByCasePart } from "../../../core/cases/case.ts";
import { LEAST_HELD_OUT, type Tuning } from "../../../core/cases/tuneWeights.ts";
import { counted, listed, percent } from "../../../core/lib/text.ts";
import { fetchJson, projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { useProject } from "../../ui/project.ts";
import { Heading } from "../../ui/text.ts";
import { usePost } from "../../ui/useApi.ts";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";
import { PART_WORDS, inOrder } from "./parts.ts";
import { Swatch } from "./ShareBar.tsx";
import { type CaseOverview, featureName } from "./useCases.ts";

type Props = {
  overview: CaseOverview;
  weights: ByCasePart;
  possible?: ByCasePart;
  onChange: (weights: ByCasePart) => void;
};

/** The weights of the parts that the shop's cases have. They follow the slider as it moves, and are stored on release. */
export function WeightSliders({ overview, weights, possible, onChange }: Props) {
  const facts = overview.features.filter(({ about }) => about === "shopper").map(({ id }) => featureName(overview, id));
  const tuning = usePost(projectApi.cases.tune, { onSuccess: (tuned) => tuned?.weights && onChange(tuned.weights) });
  const { id } = useProject();
  const saving = useAsyncAction(
    (json: Partial<ByCasePart>) => fetchJson(projectApi.cases.weights.$post({ param: { id }, json })),
    { scope: { id: "case weights" } },
  );

  function keep(chosen: Partial<ByCasePart>): void {
    onChange({ ...weights, ...chosen });
    tuning.reset();
    saving.mutate(chosen);
  }
  return (
    <Stack gap={6} component="section" aria-label="Weights">
      <Heading order={2}>Past shoppers count more if they…</Heading>
      {inOrder(overview.parts).map((part) => {
        const { label, colour, needs } = PART_WORDS[part];
        return (
          <Group key={part} gap="xs" wrap="nowrap">
            <Text
              size="xs"
              w={178}
              flex="none"
              c={possible?.[part] === 0 ? "dimmed" : undefined}
              title={possible?.[part] === 0 ? `This counts once you give ${needs}.` : undefined}
            >
              <Swatch colour={colour} />
              {label}
              {part === "shopper" && (
                <Text span inherit display="block" c="dimmed" pl={15} truncate title={listed(facts)}>
                  in {facts.join(", ")}
                </Text>
              )}
            </Text>
            <Slider
              flex={1}
              size="sm"
              color={colour}
              max={1}
              step={0.05}
              thumbLabel={label}
              label={percent}
              value={weights[part]}
              onChange={(weight) => onChange({ ...weights, [part]: weight })}
              onChangeEnd={(weight) => keep({ [part]: weight })}
            />
          </Group>
        );
      })}
      <Group gap="xs" mt={4}>
        <Button size="xs" variant="light" disabled={tuning.isPending} onClick={() => tuning.mutate({ weights })}>
          Find the best weights
        </Button>
        <Button size="xs" variant="subtle" color="gray" onClick={() => keep(DEFAULT_WEIGHTS)}>
          Reset
        </Button>
      </Group>
      <Text size="xs" role="status">
        {tuning.data && verdictOn(tuning.data)}
      </Text>
      <ErrorAlert error={tuning.error ?? saving.error} />
    </Stack>
  );
}

function verdictOn({ cases, before, after, weights }: Tuning): string {
  if (cases < LEAST_HELD_OUT)
    return `This takes ${LEAST_HELD_OUT} cases with a wish, a fact about the shopper or two products, and you have ${cases}. Nothing was changed.`;
  const tried = `Tried on ${counted(cases, "past case")}.`;
  if (!weights) return `${tried} No other weights did clearly better, so yours stay.`;
  return `${tried} These weights were ${before > 0 ? `${percent(after / before - 1)} ` : ""}better at finding what the shopper really chose, and are now yours.`;
}
