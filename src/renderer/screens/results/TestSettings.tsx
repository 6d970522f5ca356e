import { Alert, Button, Group, NativeSelect, Stack } from "@mantine/core";
import { useState } from "react";
import { reportsAnywhere, sideInText, sideNames, type TrackingChoices } from "../../../core/finder/tracking.ts";
import type { TrackingChange } from "../../../main/usecases/results.ts";
import { Hint } from "../../ui/text.ts";

type Props = { versions: string[]; choices: TrackingChoices; onChange: (test: TrackingChange["test"]) => void };

export function TestSettings({ versions, choices, onChange }: Props) {
  const [draft, setDraft] = useState<{ first?: string; second?: string }>();
  const { test } = choices;
  const reporting = reportsAnywhere(choices);

  if (test) {
    const [first, second] = sideNames(test).map(sideInText);
    return (
      <Alert
        role="status"
        color={reporting ? undefined : "orange"}
        title={reporting ? "An A/B test is on" : "The A/B test is paused"}
      >
        <Group justify="space-between" wrap="nowrap">
          {reporting
            ? `Half of your shoppers get ${first} and half get ${second}, in every export but that of a single named version.`
            : "It needs one of the ways above to bring its results back. Until then, everyone gets the current finder."}
          <Button size="xs" variant="default" flex="none" onClick={() => onChange(null)}>
            End the test
          </Button>
        </Group>
      </Alert>
    );
  }
  if (!draft || !reporting) {
    return (
      <Group gap="sm">
        <Button size="xs" variant="default" disabled={!reporting} onClick={() => setDraft({})}>
          Set up an A/B test
        </Button>
        <Hint>Compare two versions, or a finder with none.{!reporting && " Switch on one of the above first."}</Hint>
      </Group>
    );
  }
  const unnamed = sideNames({});
  return (
    <Stack gap={4}>
      <Group align="end" gap="sm">
        {(["first", "second"] as const).map((side, place) => (
          <NativeSelect
            key={side}
            label={place === 0 ? "Half get" : "The other half get"}
            ref={place === 0 ? focus : undefined}
            data={[{ value: "", label: unnamed[place] }, ...versions]}
            value={draft[side] ?? ""}
            onChange={({ target }) => setDraft({ ...draft, [side]: target.value || undefined })}
          />
        ))}
        <Button
          disabled={draft.second !== undefined && draft.first === draft.second}
          onClick={() => {
            onChange(draft);
            setDraft(undefined);
          }}
        >
          Start the test
        </Button>
        <Button variant="default" onClick={() => setDraft(undefined)}>
          Cancel
        </Button>
      </Group>
      <Hint>
        {versions.length === 0 && "To compare two finders, name a version beside the flowchart first. "}A shopper stays
        on the same side at every visit.
      </Hint>
    </Stack>
  );
}

function focus(select: HTMLSelectElement | null): void {
  select?.focus();
}
