import { Button, Group, Paper, Text } from "@mantine/core";
import type { Change } from "../../../core/shop/edits/change.ts";

export function LikelyMerges({ groups, apply }: { groups: string[][]; apply: (change: Change) => void }) {
  if (groups.length === 0) return null;
  const merge = (some: string[][]) =>
    apply({ kind: "merge", groups: some.map((values) => ({ values, into: values[0] })) });
  return (
    <Paper bg="var(--tint)" px="sm" py="xs" role="group" aria-label="These look the same">
      <Group justify="space-between" mih={30}>
        <Text size="sm" fw={600}>
          These look the same
        </Text>
        {groups.length > 1 && (
          <Button size="compact-sm" onClick={() => merge(groups)}>
            Merge all {groups.length}
          </Button>
        )}
      </Group>
      {groups.map((values) => (
        <Group key={values[0]} gap={4} wrap="nowrap" mih={30} role="group" aria-label={values.join(" and ")}>
          <Text size="sm" flex={1}>
            {values.join(" · ")}
          </Text>
          <Button size="compact-xs" variant="subtle" onClick={() => apply({ kind: "keepApart", values })}>
            Keep apart
          </Button>
          <Button size="compact-xs" variant="default" onClick={() => merge([values])}>
            Merge
          </Button>
        </Group>
      ))}
    </Paper>
  );
}
