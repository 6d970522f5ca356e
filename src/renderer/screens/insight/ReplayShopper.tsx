import { Button, Group, Paper, Stack, Table, Text, TextInput } from "@mantine/core";
import { IconArrowsShuffle, IconPlayerTrackNext } from "@tabler/icons-react";
import { useState } from "react";
import type { Replay, WhichShopper } from "../../../core/analysis/explain/replay.ts";
import { counted, ordinal } from "../../../core/lib/text.ts";
import { viaText } from "../../../core/publish/outline.ts";
import { projectApi } from "../../ui/api.ts";
import { DataTable } from "../../ui/DataTable.tsx";
import type { Editor } from "../../ui/editor.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Form } from "../../ui/Form.tsx";
import { BusyNote } from "../../ui/Pending.tsx";
import { useProject } from "../../ui/project.ts";
import { Heading, Hint, Strong } from "../../ui/text.ts";
import { post } from "../../ui/useApi.ts";
import { READ_ONLY, useAsyncAction } from "../../ui/useAsyncAction.ts";

const MOST_CHOSEN = 5;
const SmallButton = Button.withProps({ variant: "default", size: "xs", px: 8, flex: "none" });

type NamedReplay = Replay & { name: string };
type Replayed = Pick<Editor, "step"> & { replay: NamedReplay | null; bundle: Editor["view"]["bundle"] };

export function ReplayShopper({ editor: { view, step, replies, goTo } }: { editor: Editor }) {
  const project = useProject();
  const [typed, setTyped] = useState("");
  const [result, setResult] = useState<Replayed>();
  const replaying = useAsyncAction(
    async ({ shopper, from }: { shopper: WhichShopper; from: Editor["step"] }) => {
      const replay = await post(project, projectApi.insight.replay, { shopper });
      if (replay) goTo(replay.replies);
      setResult({ replay, step: from, bundle: view.bundle });
    },
    { ...READ_ONLY, onError: () => setResult(undefined) },
  );
  if (view.shoppers === 0) return null;

  const last = result?.bundle === view.bundle ? result : undefined;
  const showing =
    last?.replay && JSON.stringify(last.replay.replies) === JSON.stringify(replies) ? last.replay : undefined;
  // A replay selects the step where it ends, so the next shopper is sought at the one that the merchandiser selected.
  const sought = last && showing ? last.step : step;
  const play = (shopper: WhichShopper, from = sought) => replaying.isPending || replaying.mutate({ shopper, from });

  return (
    <Paper component="section" withBorder p="sm" aria-label="Replay a real shopper">
      <Stack gap="xs">
        <div>
          <Heading>Replay a real shopper</Heading>
          <Hint>
            {sought.id === view.outline.id
              ? "Anyone from your data"
              : `Someone from your data who reaches ${sought.via.length > 0 ? `“${viaText(sought)}”` : "the step that you selected"}`}
          </Hint>
        </div>
        <Group gap={6} wrap="nowrap">
          <SmallButton
            leftSection={<IconPlayerTrackNext size={14} />}
            aria-label="Next shopper"
            onClick={() => play({ step: sought.id, after: result?.replay?.id })}
          >
            Next
          </SmallButton>
          <SmallButton
            leftSection={<IconArrowsShuffle size={14} />}
            aria-label="Random shopper"
            onClick={() => play({ step: sought.id, from: Math.random() })}
          >
            Random
          </SmallButton>
          <Form onSubmit={() => typed.trim() && play({ id: typed }, view.outline)}>
            <TextInput
              size="xs"
              aria-label="Shopper id"
              placeholder="Id, email or order no."
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </Form>
        </Group>
        {replaying.isPending && <BusyNote>Looking through your shoppers</BusyNote>}
        <ErrorAlert error={replaying.error} />
        <div aria-live="polite">
          {showing && <Outcome replay={showing} />}
          {last && !last.replay && last.step.id === step.id && (
            <Text size="sm">
              No shopper was found whose known answers lead to this step. Try a step nearer the start.
            </Text>
          )}
        </div>
      </Stack>
    </Paper>
  );
}

function Outcome({ replay: { name: who, typed, offered, chosen } }: { replay: NamedReplay }) {
  return (
    <Stack gap={6} style={{ overflowWrap: "anywhere" }}>
      <Strong>{who}</Strong>
      <DataTable
        fz="xs"
        horizontalSpacing={4}
        verticalSpacing={4}
        columns={[
          { label: "Chose" },
          { label: "Finder", ta: "right", w: 56 },
          { label: "Best-sellers", ta: "right", w: 84 },
        ]}
      >
        {chosen.slice(0, MOST_CHOSEN).map(({ id: product, name, place, bestSellerPlace }) => (
          <Table.Tr key={product}>
            <Table.Td>{name}</Table.Td>
            <Table.Td ta="right" fw={600} c={place && place <= bestSellerPlace ? "var(--accent)" : "orange"}>
              {place ? ordinal(place) : "Not shown"}
            </Table.Td>
            <Table.Td ta="right">{ordinal(bestSellerPlace)}</Table.Td>
          </Table.Tr>
        ))}
      </DataTable>
      <Hint>
        {chosen.length > MOST_CHOSEN && `The ${MOST_CHOSEN} best placed of ${chosen.length} choices. `}
        Places among {counted(offered, "product")}. {typed && "The type of product is taken from what was chosen. "}
        The finder learned from your past shoppers, this one too unless imported since, so a replay flatters it. The
        Quality screen is the fair test.
      </Hint>
    </Stack>
  );
}
