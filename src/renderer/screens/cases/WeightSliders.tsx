import { Button, Group, Slider, Stack, Text, Title } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { DEFAULT_WEIGHTS, type Parts } from "../../../core/cases/case.ts";
import { counted, percent } from "../../../core/lib/text.ts";
import type { OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { PART_WORDS, SHOWN_PARTS } from "./parts.ts";
import { Swatch } from "./ShareBar.tsx";
import { LEAST_HELD_OUT, type Tuning } from "../../../core/cases/tuneWeights.ts";

type Props = { project: OpenProject; weights: Parts; possible?: Parts; onChange: (weights: Parts) => void };

/** The five weights. They follow the slider as it moves, and are stored when she lets go. */
export function WeightSliders({ project: { id, finder }, weights, possible, onChange }: Props) {
  const tuning = useMutation({
    mutationFn: () => answer(projectApi.cases.tune.$post({ param: { id }, json: { finder, weights } })),
    onSuccess: (tuned) => tuned?.weights && onChange(tuned.weights),
  });
  const saving = useMutation({
    mutationFn: (json: Partial<Parts>) => answer(projectApi.cases.weights.$post({ param: { id }, json })),
    scope: { id: "case weights" },
  });
  function keep(chosen: Partial<Parts>): void {
    onChange({ ...weights, ...chosen });
    tuning.reset();
    saving.mutate(chosen);
  }
  return (
    <Stack gap={6} component="section" aria-label="Weights">
      <Title order={2} fz="sm">
        A past case counts more if it…
      </Title>
      {SHOWN_PARTS.map((part) => {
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
        <Button size="xs" variant="light" disabled={tuning.isPending} onClick={() => tuning.mutate()}>
          Find the best weights
        </Button>
        <Button size="xs" variant="subtle" color="gray" onClick={() => keep(DEFAULT_WEIGHTS)}>
          Reset
        </Button>
      </Group>
      <Text size="xs" role="status">
        {tuning.data && verdictOn(tuning.data)}
      </Text>
      <Problem error={tuning.error ?? saving.error} />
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
