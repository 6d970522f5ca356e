import { Button, Container, Group, List, Paper, SimpleGrid, Stack, Text, ThemeIcon, Title } from "@mantine/core";
import { IconChartBar, IconCheck, IconExclamationMark, IconQuestionMark } from "@tabler/icons-react";
import type { ReactNode } from "react";
import type { Verdict, VerdictOutcome } from "../../../core/analysis/verdict/verdict.ts";
import { projectApi } from "../../ui/api.ts";
import { ScreenLink } from "../../ui/buttons.tsx";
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
        text="Asktree sets some of your shoppers aside, learns without them, and checks whether it finds what they really chose. With no shoppers to test on, it still tells how well the answers cover your catalog. Your finder is not changed."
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

function VerdictCard({ verdict: { outcome, headline, sentence, notes, known, advice, proof } }: { verdict: Verdict }) {
  const { color, Icon } = LOOKS[outcome] ?? UNKNOWN;
  return (
    <Paper withBorder p="lg">
      <Group wrap="nowrap" align="flex-start">
        <ThemeIcon size={48} radius="xl" variant="light" color={color}>
          <Icon size={28} aria-hidden />
        </ThemeIcon>
        <Stack gap={6} flex={1}>
          <Title order={2} fz={24}>
            {headline}
          </Title>
          <Text size="lg">{sentence}</Text>
          <SimpleGrid cols={2} spacing="xl" verticalSpacing="md" mt="xs">
            <Points heading="How sure it is" lines={notes} />
            <Points heading="What is known" lines={known}>
              <ScreenLink to={["grid"]} size="xs" variant="default" mt="xs">
                Check the matches in the grid
              </ScreenLink>
            </Points>
            {proof && (
              <div>
                <Heading mb={4}>The shortest way to proof</Heading>
                <Text size="sm">{proof}</Text>
                <ScreenLink to={["export", "answers"]} size="xs" mt="xs">
                  Set up the A/B test
                </ScreenLink>
              </div>
            )}
            <Points heading="What would help" lines={advice} />
          </SimpleGrid>
        </Stack>
      </Group>
    </Paper>
  );
}

function Points({ heading, lines, children }: { heading: string; lines: string[]; children?: ReactNode }) {
  if (lines.length === 0) return null;
  return (
    <div>
      <Heading mb={4}>{heading}</Heading>
      <List size="sm" spacing={4}>
        {lines.map((line) => (
          <List.Item key={line}>{line}</List.Item>
        ))}
      </List>
      {children}
    </div>
  );
}
