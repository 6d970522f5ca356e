import { Button, Group, Paper, Stack, Table, Text, TextInput, Title } from "@mantine/core";
import { IconArrowsShuffle, IconPlayerTrackNext } from "@tabler/icons-react";
import { useState } from "react";
import { viaText } from "../../../core/publish/outline.ts";
import type { Replay, WhichShopper } from "../../../core/analysis/explain/replay.ts";
import { counted, ordinal } from "../../../core/lib/text.ts";
import type { Studio } from "../../ui/editor.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Form } from "../../ui/Form.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { useErrand } from "../../ui/useAsyncAction.ts";
import { Working } from "../../ui/Working.tsx";

const MOST_CHOSEN = 5;

type Replayed = Pick<Studio, "step"> & { replay: Replay | null; bundle: Studio["view"]["bundle"] };

export function ReplayShopper({ studio: { project, view, step, replies, goTo } }: { studio: Studio }) {
  const { id, finder } = project;
  const [typed, setTyped] = useState("");
  const { working, result, error, run } = useErrand<Replayed>();
  if (view.shoppers === 0) return null;

  const last = result?.bundle === view.bundle ? result : undefined;
  const showing =
    last?.replay && JSON.stringify(last.replay.replies) === JSON.stringify(replies) ? last.replay : undefined;
  // A replay selects the step where it ends, so the next shopper is sought at the one that she herself selected.
  const sought = last && showing ? last.step : step;
  const play = (shopper: WhichShopper, from = sought) =>
    run(async () => {
      const replay = await answer(projectApi.insight.replay.$post({ param: { id }, json: { finder, shopper } }));
      if (replay) goTo(replay.replies);
      return { replay, step: from, bundle: view.bundle };
    });

  return (
    <Paper component="section" withBorder p="sm" aria-label="Replay a real shopper">
      <Stack gap="xs">
        <div>
          <Title order={3} fz="sm">
            Replay a real shopper
          </Title>
          <Text size="xs" c="dimmed">
            {sought.id === view.outline.id
              ? "Anyone from your data"
              : `Someone from your data who reaches ${sought.via.length > 0 ? `“${viaText(sought)}”` : "the step that you selected"}`}
          </Text>
        </div>
        <Group gap={6} wrap="nowrap">
          <Button
            variant="default"
            size="xs"
            px={8}
            flex="none"
            leftSection={<IconPlayerTrackNext size={14} />}
            aria-label="Next shopper"
            onClick={() => play({ step: sought.id, after: result?.replay?.id })}
          >
            Next
          </Button>
          <Button
            variant="default"
            size="xs"
            px={8}
            flex="none"
            leftSection={<IconArrowsShuffle size={14} />}
            aria-label="Random shopper"
            onClick={() => play({ step: sought.id, from: Math.random() })}
          >
            Random
          </Button>
          <Form onSubmit={() => typed.trim() && play({ id: typed }, view.outline)}>
            <TextInput
              size="xs"
              aria-label="Shopper id"
              placeholder="Or an id, then Enter"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </Form>
        </Group>
        {working && <Working>Looking through your shoppers</Working>}
        <Problem error={error} />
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

function Outcome({ replay: { id, typed, offered, chosen } }: { replay: Replay }) {
  return (
    <Stack gap={6} style={{ overflowWrap: "anywhere" }}>
      <Text size="sm" fw={600}>
        Shopper {id}
      </Text>
      <Table fz="xs" horizontalSpacing={4} verticalSpacing={4}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Chose</Table.Th>
            <Table.Th ta="right" w={56}>
              Finder
            </Table.Th>
            <Table.Th ta="right" w={84}>
              Best-sellers
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {chosen.slice(0, MOST_CHOSEN).map(({ id: product, name, place, bestSellerPlace }) => (
            <Table.Tr key={product}>
              <Table.Td>{name}</Table.Td>
              <Table.Td ta="right" fw={600} c={place && place <= bestSellerPlace ? "var(--accent)" : "orange"}>
                {place ? ordinal(place) : "Not shown"}
              </Table.Td>
              <Table.Td ta="right">{ordinal(bestSellerPlace)}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <Text size="xs" c="dimmed">
        {chosen.length > MOST_CHOSEN && `The ${MOST_CHOSEN} best placed of ${chosen.length} choices. `}
        Places among {counted(offered, "product")}. {typed && "The type of product is taken from what was chosen. "}
        The finder learned from your past shoppers, this one too unless imported since, so a replay flatters it. The
        Quality screen is the fair test.
      </Text>
    </Stack>
  );
}
