import { Anchor, Group, Progress, SimpleGrid, Table, Text } from "@mantine/core";
import { useState } from "react";
import { FUNNEL, shareOf } from "../../../core/analysis/results/resultWords.ts";
import { counted, percent } from "../../../core/lib/text.ts";
import type { Results } from "../../../main/usecases/results.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { Card } from "../../ui/Card.tsx";
import { DataTable } from "../../ui/DataTable.tsx";
import { useProject } from "../../ui/project.ts";
import { routeTo } from "../../ui/route.ts";
import { Note } from "../../ui/text.ts";

const PAGE = 8;

export function TrafficCard({ traffic }: { traffic: NonNullable<Results["traffic"]> }) {
  const { id } = useProject();
  const [shown, setShown] = useState(PAGE);
  const { funnel, gone } = traffic;
  const questions = traffic.steps.filter(({ question }) => question !== undefined);
  return (
    <Card
      title="Where shoppers go"
      note="From your log of visits. Products show at every step, so a shopper who stopped may have found the right one."
    >
      <SimpleGrid cols={FUNNEL.length} mb="md">
        {FUNNEL.map(([stage, name]) => (
          <div key={stage} role="group" aria-label={name}>
            <Note>{name}</Note>
            <Group gap="xs" align="baseline">
              <Text fz={22} fw={650}>
                {funnel[stage].toLocaleString("en")}
              </Text>
              <Note>{stage !== "shown" && shareOf(funnel[stage], funnel.shown)}</Note>
            </Group>
            <Progress aria-hidden value={(100 * funnel[stage]) / funnel.shown} />
          </div>
        ))}
      </SimpleGrid>
      {questions.length > 0 && (
        <DataTable
          tabularNums
          columns={[
            { label: "Question" },
            { label: "Asked after" },
            { label: "Visits", ta: "right" },
            { label: "Stopped here", w: 220, pl: "xl" },
          ]}
        >
          {questions.slice(0, shown).map(({ id: step, question, after, reached, left }) => (
            <Table.Tr key={step}>
              <Table.Td>
                <Anchor size="sm" href={routeTo("projects", id, "flowchart", step)}>
                  {question}
                </Anchor>
              </Table.Td>
              <Table.Td c="dimmed">{after}</Table.Td>
              <Table.Td ta="right">{reached.toLocaleString("en")}</Table.Td>
              <Table.Td pl="xl">
                <Group gap="xs" wrap="nowrap">
                  <Progress aria-hidden color="orange" flex={1} value={(100 * left) / reached} />
                  <Text size="sm" w={40} ta="right">
                    {percent(left / reached)}
                  </Text>
                </Group>
              </Table.Td>
            </Table.Tr>
          ))}
        </DataTable>
      )}
      {questions.length > shown && (
        <TextButton mt="xs" onClick={() => setShown(3 * shown)}>
          Show more questions
        </TextButton>
      )}
      {gone > 0 && (
        <Note mt="xs">
          Not listed: {counted(gone, "step")} that shoppers came to, but that the finder no longer has.
        </Note>
      )}
    </Card>
  );
}
