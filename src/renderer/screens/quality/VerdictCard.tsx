import { Group, List, Paper, Stack, Text, ThemeIcon, Title } from "@mantine/core";
import { IconCheck, IconExclamationMark, IconQuestionMark } from "@tabler/icons-react";
import type { Verdict, VerdictOutcome } from "../../../core/analysis/verdict/verdict.ts";
import { Heading, Note } from "../../ui/text.ts";

const UNKNOWN = { color: "gray", Icon: IconQuestionMark };
const LOOKS: Partial<Record<VerdictOutcome, typeof UNKNOWN>> = {
  better: { color: "pine", Icon: IconCheck },
  "no-help": { color: "orange", Icon: IconExclamationMark },
};

export function VerdictCard({ verdict: { outcome, headline, sentence, notes, advice } }: { verdict: Verdict }) {
  const { color, Icon } = LOOKS[outcome] ?? UNKNOWN;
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
          <Note>{notes.join(" ")}</Note>
          {advice.length > 0 && (
            <>
              <Heading mt="xs">What would help</Heading>
              <List size="sm" spacing={4}>
                {advice.map((line) => (
                  <List.Item key={line}>{line}</List.Item>
                ))}
              </List>
            </>
          )}
        </Stack>
      </Group>
    </Paper>
  );
}
