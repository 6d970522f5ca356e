import { Button, Group, Paper, Text, Title } from "@mantine/core";
import { IconAlertTriangle, IconBulb } from "@tabler/icons-react";
import type { Owner } from "../../../core/shop/edits/edit.ts";
import type { DataOverview } from "../../../main/usecases/dataOverview.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { useEditing } from "./useData.ts";

export function AdviceList({
  id,
  overview: { advice, looseEnds },
  onOpen,
  onFill,
}: {
  id: string;
  overview: DataOverview;
  onOpen: (attribute: { owner: Owner; column: string }) => void;
  onFill: (column: string) => void;
}) {
  const editing = useEditing(id);
  if (advice.length + looseEnds.length === 0) return null;
  const lines = [
    ...looseEnds.map(({ text, orphan, owner, column }) => ({
      text,
      icon: <IconAlertTriangle size={17} color="var(--mantine-color-orange-text)" aria-hidden />,
      action: orphan
        ? { label: "Forget them", run: () => editing.mutate({ owner, column, change: { kind: "reset" } }) }
        : { label: "Review", run: () => onOpen({ owner, column }) },
    })),
    ...advice.map(({ text, mend }) => ({
      text,
      icon: <IconBulb size={17} color="var(--accent)" aria-hidden />,
      action:
        mend?.by === "filling"
          ? { label: "Fill in", run: () => onFill(mend.column) }
          : mend && { label: "Review", run: () => onOpen(mend) },
    })),
  ];
  return (
    <Paper withBorder px="md" py="sm" component="section" aria-label="For a better finder">
      <Title order={3} fz="md" mb={4}>
        For a better finder
      </Title>
      {lines.map(({ text, icon, action }, index) => (
        <Group key={index} gap="xs" wrap="nowrap" mih={30}>
          {icon}
          <Text size="sm" flex={1}>
            {text}
          </Text>
          {action && (
            <Button size="compact-sm" variant="subtle" onClick={action.run}>
              {action.label}
            </Button>
          )}
        </Group>
      ))}
      <Problem error={editing.error} />
    </Paper>
  );
}
