import { Box, Group, Paper, SimpleGrid, Stack, Text, Title } from "@mantine/core";
import type { AbTestResult } from "../../../core/analysis/results/abTest.ts";
import { periodText, sideText, verdictOf } from "../../../core/analysis/results/resultWords.ts";
import type { Estimate } from "../../../core/analysis/verdict/metrics.ts";
import { Note } from "../../ui/text.ts";

export function TestCard({ test, earlier }: { test: AbTestResult; earlier?: boolean }) {
  const { headline, sentence } = verdictOf(test);
  const { sides, ratio } = test;
  const title = `${earlier ? "Earlier A/B test" : "A/B test"}, ${periodText(test)}`;
  return (
    <Paper component="section" aria-label={title} withBorder p="md">
      <SimpleGrid cols={2} spacing="xl">
        <Stack gap={4}>
          <Note>{title}</Note>
          <Title order={2} fz={24}>
            {headline}
          </Title>
          <Text>{sentence}</Text>
          <Note>
            Everyone who came to the page counts, whether or not they used a finder.
            {ratio && " Decide beforehand how long a test runs: stopping at the first good news finds false winners."}
          </Note>
        </Stack>
        <Stack gap="sm" justify="center">
          {sides.map((side, index) => (
            <Group key={index} justify="space-between" gap="xs">
              <Text fw={600}>{side.name}</Text>
              <Text size="sm">{sideText(test, side)}</Text>
            </Group>
          ))}
          {ratio && <Interval ratio={ratio} names={sides.map(({ name }) => name)} />}
        </Stack>
      </SimpleGrid>
    </Paper>
  );
}

/** Draws the confidence interval of the ratio, around the line of no difference. */
function Interval({ ratio: { low, value, high }, names }: { ratio: Estimate; names: string[] }) {
  const reach = 1.2 * Math.max(Math.log(high), -Math.log(low), 0.1);
  const at = (ratio: number) => `${50 + (50 * Math.log(ratio)) / reach}%`;
  return (
    <Box aria-hidden>
      <svg width="100%" height={32} display="block">
        <line x2="100%" y1={16} y2={16} stroke="var(--line)" strokeWidth={2} />
        <line
          x1={at(low)}
          x2={at(high)}
          y1={16}
          y2={16}
          stroke="var(--accent)"
          strokeOpacity={0.35}
          strokeWidth={12}
          strokeLinecap="round"
        />
        <line x1="50%" x2="50%" y1={2} y2={30} stroke="var(--mantine-color-dimmed)" />
        <circle cx={at(value)} cy={16} r={6} fill="var(--accent)" />
      </svg>
      <SimpleGrid cols={3} fz="xs" c="dimmed">
        <span>← {names[1]}</span>
        <Box ta="center">No difference</Box>
        <Box ta="right">{names[0]} →</Box>
      </SimpleGrid>
    </Box>
  );
}
