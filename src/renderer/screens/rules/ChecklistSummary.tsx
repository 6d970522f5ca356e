import { Anchor, Group, Paper, Stack, ThemeIcon } from "@mantine/core";
import { IconCheck, IconChevronRight } from "@tabler/icons-react";
import { useState } from "react";
import type { Finding } from "../../../core/analysis/checklist/finding.ts";
import { counted } from "../../../core/lib/text.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { useProject } from "../../ui/project.ts";
import { routeTo } from "../../ui/route.ts";
import { Hint, Strong } from "../../ui/text.ts";
import { SEVERITY } from "./severity.ts";
import { useChecklist } from "./useRules.ts";

const FIRST = 3;

export function ChecklistPanel() {
  return <ChecklistSummary hints />;
}

/** The checklist, worst first. Without `hints`, those are left to the flowchart's panel, and only counted. */
export function ChecklistSummary({ hints }: { hints?: boolean }) {
  const project = useProject();
  const { data, error } = useChecklist();
  if (!data) return <Pending doing="Checking" error={error} />;
  const serious = data.filter(({ severity }) => severity !== "hint");
  return (
    <Stack gap="sm">
      {serious.length === 0 && (
        <Group gap="xs" wrap="nowrap">
          <ThemeIcon variant="light" color="green" radius="xl">
            <IconCheck size={17} />
          </ThemeIcon>
          <div>
            <Strong>Nothing to fix</Strong>
            <Hint>No dead ends, broken rules, failing personas or missing translations.</Hint>
          </div>
        </Group>
      )}
      {(hints ? data : serious).map((finding) => (
        <FindingCard key={finding.advice} finding={finding} />
      ))}
      {!hints && data.length > serious.length && (
        <Anchor size="sm" href={routeTo("projects", project.id, "flowchart", "", "checklist")}>
          See {counted(data.length - serious.length, "hint")} in the checklist
        </Anchor>
      )}
    </Stack>
  );
}

function FindingCard({ finding: { severity, title, advice, entries } }: { finding: Finding }) {
  const project = useProject();
  const [all, setAll] = useState(false);
  const { label, colour, Icon } = SEVERITY[severity];
  return (
    <Paper role="group" aria-label={title} withBorder p="sm">
      <Group gap="xs" wrap="nowrap" align="flex-start">
        <ThemeIcon variant="light" color={colour} size={24} role="img" aria-label={label} title={label}>
          <Icon size={15} />
        </ThemeIcon>
        <Stack gap={6} flex={1} miw={0} mt={2} align="flex-start" style={{ overflowWrap: "anywhere" }}>
          <div>
            <Strong>{title}</Strong>
            <Hint>{advice}</Hint>
          </div>
          {entries.slice(0, all ? undefined : FIRST).map(({ text, route }, index) => (
            <Anchor
              key={index}
              size="sm"
              c="var(--mantine-color-text)"
              w="100%"
              href={routeTo("projects", project.id, ...route)}
            >
              <Group component="span" gap={4} wrap="nowrap" justify="space-between">
                {text}
                <IconChevronRight size={15} color="var(--accent)" style={{ flex: "none" }} />
              </Group>
            </Anchor>
          ))}
          {entries.length > FIRST && (
            <RowButton variant="default" aria-expanded={all} onClick={() => setAll(!all)}>
              {all ? "Show fewer" : `Show ${entries.length - FIRST} more`}
            </RowButton>
          )}
        </Stack>
      </Group>
    </Paper>
  );
}
