import { Group, Paper, Text } from "@mantine/core";
import { IconAlertTriangle, IconBulb } from "@tabler/icons-react";
import type { Owner } from "../../../core/shop/edits/edit.ts";
import type { DataOverview } from "../../../main/usecases/dataOverview.ts";
import { projectApi } from "../../ui/api.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Heading } from "../../ui/text.ts";
import { usePost } from "../../ui/useApi.ts";

type Props = {
  overview: DataOverview;
  onOpen: (attribute: { owner: Owner; column: string }) => void;
  onFill: (column: string) => void;
};

export function AdviceList({ overview: { advice, looseEnds }, onOpen, onFill }: Props) {
  const editing = usePost(projectApi.data.edit);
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
      <Heading fz="md" mb={4}>
        For a better finder
      </Heading>
      {lines.map(({ text, icon, action }, index) => (
        <Group key={index} gap="xs" wrap="nowrap" mih={30}>
          {icon}
          <Text size="sm" flex={1}>
            {text}
          </Text>
          {action && <TextButton onClick={action.run}>{action.label}</TextButton>}
        </Group>
      ))}
      <ErrorAlert error={editing.error} />
    </Paper>
  );
}
