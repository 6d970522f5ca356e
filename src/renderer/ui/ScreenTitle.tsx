import { Text, Title } from "@mantine/core";

export function ScreenTitle({ title, note }: { title: string; note: string }) {
  return (
    <div>
      <Title order={2} fz={24}>
        {title}
      </Title>
      <Text c="dimmed" size="sm">
        {note}
      </Text>
    </div>
  );
}
