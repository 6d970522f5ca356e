import { Group, Kbd, Modal, SimpleGrid, Stack, Text } from "@mantine/core";
import { type UserAction, keyNames } from "../../ui/keys.ts";
import { Heading } from "../../ui/text.ts";
import { STEP_ICONS } from "./icons.tsx";
import type { Commands } from "./useCommands.ts";

/** These belong to the header, and work on every screen. */
const HISTORY = [
  { label: "Undo", keys: "mod+Z" },
  { label: "Redo", keys: "mod+shift+Z" },
];

export function KeySheet({ commands, opened, onClose }: { commands: Commands; opened: boolean; onClose: () => void }) {
  const { moves, leavePanel, edits, view, panels } = commands;
  return (
    <Modal opened={opened} title={view.keys.label} size={980} onClose={onClose}>
      <SimpleGrid cols={3} spacing={36} verticalSpacing="md">
        <Keys title="Move" actions={[...moves, leavePanel]} />
        <Keys title="View" actions={Object.values(view)} />
        <Keys title="Open a panel" actions={panels} />
        <Keys title="Change the selected step" actions={[...edits, ...HISTORY]} />
        <Stack gap={6} style={{ gridColumn: "span 2" }}>
          <Heading>Signs on a step</Heading>
          {Object.values(STEP_ICONS).map(({ Icon, label }) => (
            <Group key={label} gap="xs" wrap="nowrap">
              <Icon size={16} aria-hidden />
              <Text size="sm">{label}</Text>
            </Group>
          ))}
        </Stack>
      </SimpleGrid>
    </Modal>
  );
}

function Keys({ title, actions }: { title: string; actions: UserAction[] }) {
  return (
    <Stack gap={4}>
      <Heading>{title}</Heading>
      {actions.map(
        ({ label, keys }) =>
          keys && (
            <Group key={label} justify="space-between" wrap="nowrap" gap="xs">
              <Text size="sm">{label}</Text>
              <Group gap={3} wrap="nowrap">
                {keyNames(keys).map((name) => (
                  <Kbd key={name} size="xs">
                    {name}
                  </Kbd>
                ))}
              </Group>
            </Group>
          ),
      )}
    </Stack>
  );
}
