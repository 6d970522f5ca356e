import { ActionIcon, Badge, Button, Checkbox, Group, Paper, Table, Text } from "@mantine/core";
import { IconBan, IconPencil } from "@tabler/icons-react";
import { OWN_TAG } from "../../../core/questions/needs/tagChoices.ts";
import { percent } from "../../../core/lib/text.ts";
import { Samples } from "./Samples.tsx";
import type { TagRow } from "./useNeeds.ts";
import type { TagChoice } from "../../../core/shop/shop.ts";

type Props = {
  rows: TagRow[];
  /** How many reviews the counts are out of. */
  read: number;
  ticked: string[];
  onTick: (ids: string[]) => void;
  onEdit: (tag: TagRow) => void;
  onChoose: (choice: TagChoice) => void;
};

export function TagTable({ rows, read, ticked, onTick, onEdit, onChoose }: Props) {
  return (
    <Paper withBorder>
      <Table horizontalSpacing="md" verticalSpacing={8} layout="fixed" aria-label="Needs">
        <Table.Thead>
          <Table.Tr c="dimmed" fz="xs">
            <Table.Th w="27%">Need</Table.Th>
            <Table.Th w={120} ta="right">
              Reviews
            </Table.Th>
            <Table.Th>What shoppers wrote</Table.Th>
            <Table.Th w={104} ta="right">
              Change
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => {
            const { id, label, phrases, choice, count, enough, samples } = row;
            const others = phrases.filter((phrase) => phrase.toLowerCase() !== label.toLowerCase()).join(", ");
            return (
              <Table.Tr key={id} bg={ticked.includes(id) && !choice.banned ? "var(--tint)" : undefined}>
                <Table.Td>
                  <Group gap="sm" wrap="nowrap">
                    {!choice.banned && (
                      <Checkbox
                        size="xs"
                        aria-label={`Select ${label}`}
                        checked={ticked.includes(id)}
                        onChange={({ target }) =>
                          onTick(target.checked ? [...ticked, id] : ticked.filter((each) => each !== id))
                        }
                      />
                    )}
                    <div style={{ minWidth: 0 }}>
                      <Group gap={6} wrap="nowrap">
                        <Text size="sm" fw={600} truncate title={label}>
                          {label}
                        </Text>
                        {id.startsWith(OWN_TAG) && (
                          <Badge variant="default" size="sm" tt="none" flex="none">
                            Yours
                          </Badge>
                        )}
                      </Group>
                      <Text size="xs" c="dimmed" truncate title={others}>
                        {others}
                      </Text>
                    </div>
                  </Group>
                </Table.Td>
                <Table.Td ta="right">
                  {count.toLocaleString("en")}
                  <Text size="xs" c="dimmed">
                    {enough ? percent(count / read) : "Too few to ask"}
                  </Text>
                </Table.Td>
                <Table.Td>
                  <Samples sentences={samples.slice(0, 2)} phrases={phrases} lines={1} />
                </Table.Td>
                <Table.Td>
                  <Group gap={4} justify="flex-end" wrap="nowrap">
                    {choice.banned ? (
                      <Button
                        size="compact-sm"
                        variant="default"
                        aria-label={`Allow ${label}`}
                        onClick={() => onChoose({ ...choice, banned: undefined })}
                      >
                        Allow
                      </Button>
                    ) : (
                      <>
                        <ActionIcon
                          title="Rename or change"
                          variant="subtle"
                          color="dark"
                          aria-label={`Edit ${label}`}
                          onClick={() => onEdit(row)}
                        >
                          <IconPencil size={17} />
                        </ActionIcon>

                        <ActionIcon
                          title="Ban"
                          variant="subtle"
                          color="dark"
                          aria-label={`Ban ${label}`}
                          onClick={() => onChoose({ ...choice, banned: true })}
                        >
                          <IconBan size={17} />
                        </ActionIcon>
                      </>
                    )}
                  </Group>
                </Table.Td>
              </Table.Tr>
            );
          })}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}
