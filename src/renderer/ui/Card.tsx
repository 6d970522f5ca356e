import { Paper, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";

export function Card({ title, note, children }: { title: string; note: string; children: ReactNode }) {
  return (
    <Paper component="section" aria-label={title} withBorder p="md" miw={0}>
      <Title order={3} fz="md">
        {title}
      </Title>
      <Text size="sm" c="dimmed" mb="sm">
        {note}
      </Text>
      {children}
    </Paper>
  );
}
