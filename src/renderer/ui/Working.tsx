import { Group, Loader, Text } from "@mantine/core";

export function Working({ children }: { children: string }) {
  return (
    <Group gap="xs" role="status" wrap="nowrap">
      <Loader size="xs" />
      <Text size="sm" c="dimmed">
        {children}…
      </Text>
    </Group>
  );
}
