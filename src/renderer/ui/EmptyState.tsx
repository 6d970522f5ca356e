import { Stack, Text, ThemeIcon, Title } from "@mantine/core";
import type { TablerIcon } from "@tabler/icons-react";
import type { ReactNode } from "react";

type Props = { Icon: TablerIcon; title: string; text: string; children: ReactNode };

/** Fills a screen that has nothing to show yet, and offers the step that would change that. */
export function EmptyState({ Icon, title, text, children }: Props) {
  return (
    <Stack align="center" justify="center" h="85%" gap="sm">
      <ThemeIcon size={64} radius="xl" variant="light">
        <Icon size={32} />
      </ThemeIcon>
      <Title order={2} fz="xl">
        {title}
      </Title>
      <Text c="dimmed" maw={520} ta="center">
        {text}
      </Text>
      {children}
    </Stack>
  );
}
