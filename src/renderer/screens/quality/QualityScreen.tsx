import { Button, Container, Group, List, Paper, SimpleGrid, Stack, Text, ThemeIcon, Title } from "@mantine/core";
import { IconChartBar, IconCheck, IconExclamationMark, IconQuestionMark } from "@tabler/icons-react";
import type { Verdict, VerdictOutcome } from "../../../core/analysis/verdict/verdict.ts";
import { projectApi } from "../../ui/api.ts";
import { EmptyState } from "../../ui/EmptyState.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { lazyComponent } from "../../ui/lazyComponent.tsx";
import { StaleNotice } from "../../ui/StaleNotice.tsx";
import { Heading } from "../../ui/text.ts";
import { useGet, usePost } from "../../ui/useApi.ts";
import { CoverageCard } from "./CoverageCard.tsx";

// The chart library is as large as the rest of the app.
const Charts = lazyComponent(async () => (await import("./Charts.tsx")).Charts);

export function QualityScreen() {
  // An old verdict must not flash up for a finder that has since been learned again.
  const { data, error, refetch } = useGet(projectApi.quality, {}, { gcTime: 0 });
  const testing = usePost(projectApi.quality, { onSuccess: () => refetch() });

  if (!data) return <ErrorAlert error={error} />;
  const { evaluation } = data;
  if (!evaluation) {
    return (
      <EmptyState
        Icon={IconChartBar}
        title="Is it better than showing your best-sellers?"
        text="Asktree sets some of your shoppers aside, learns without them, and checks whether it finds what they really chose. With or without shoppers, it tells how much of your catalog the answers reach. Your finder is not changed."
      >
        <Button disabled={testing.isPending} onClick={() => testing.mutate({})}>
          Test my finder
        </Button>
        <ErrorAlert error={testing.error} />
      </EmptyState>
    );
  }
  const { verdict, measures, coverage, top, method, stale } = evaluation;
  return (
    <Container size={1100} py="lg">
      <Stack>
        {stale && <StaleNotice />}
        <VerdictCard verdict={verdict} />

        {measures && verdict.outcome !== "no-answers" && <Charts measures={measures} top={top} method={method} />}
        <CoverageCard coverage={coverage} />
      </Stack>
    </Container>
  );
}

const UNKNOWN = { color: "gray", Icon: IconQuestionMark };
const LOOKS: Partial<Record<VerdictOutcome, typeof UNKNOWN>> = {
  better: { color: "pine", Icon: IconCheck },
  "no-help": { color: "orange", Icon: IconExclamationMark },
};

function VerdictCard({ verdict: { outcome, headline, sentence, notes, known, advice } }: { verdict: Verdict }) {
  const { color, Icon } = LOOKS[outcome] ?? UNKNOWN;
  const lists = Object.entries({ "How sure it is": notes, "What is known": known, "What would help": advice }).filter(
    ([, lines]) => lines.length > 0,
  );
  return (
    <Paper withBorder p="lg">
      <Group wrap="nowrap" align="flex-start">
        <ThemeIcon size={48} radius="xl" variant="light" color={color}>
          <Icon size={28} aria-hidden />
        </ThemeIcon>
        <Stack gap={6}>
          <Title order={2} fz={24}>
            {headline}
          </Title>
          <Text size="lg">{sentence}</Text>
          <SimpleGrid cols={lists.length > 1 ? 2 : 1} spacing="xl" verticalSpacing="sm" mt="xs">
            {lists.map(([heading, lines]) => (
              <div key={heading}>
                <Heading mb={4}>{heading}</Heading>
                <List size="sm" spacing={4}>
                  {lines.map((line) => (
                    <List.Item key={line}>{line}</List.Item>
                  ))}
                </List>
              </div>
            ))}
          </SimpleGrid>
        </Stack>
      </Group>
    </Paper>
  );
}
