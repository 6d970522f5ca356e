import { Badge, Group, Paper, Table, Text, Title } from "@mantine/core";
import { type AttributeSummary, TYPE_NAMES } from "../../core/catalog/describe.ts";
import { percent } from "../../core/text.ts";

export function AttributeTable({
  title,
  note,
  attributes,
}: {
  title: string;
  note: string;
  attributes: AttributeSummary[];
}) {
  if (attributes.length === 0) return null;
  return (
    <Paper withBorder pt="md" pb={4}>
      <Group px="md" gap="sm" align="baseline" mb={4}>
        <Title order={3} fz="md">
          {title}
        </Title>
        <Text size="sm" c="dimmed">
          {note}
        </Text>
      </Group>
      <Table horizontalSpacing="md" layout="fixed" aria-label={title}>
        <Table.Thead>
          <Table.Tr c="dimmed" fz="xs">
            <Table.Th w="30%">Column</Table.Th>
            <Table.Th w={120}>Read as</Table.Th>
            <Table.Th>Values</Table.Th>
            <Table.Th w={90} ta="right">
              Filled in
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {attributes.map(({ name, type, values, filled }) => (
            <Table.Tr key={name}>
              <Table.Td>
                <Text size="sm" fw={500} truncate title={name}>
                  {name}
                </Text>
              </Table.Td>
              <Table.Td>
                <Badge variant="default" tt="none" fw={550}>
                  {TYPE_NAMES[type]}
                </Badge>
              </Table.Td>
              <Table.Td>
                <Text size="sm" c="dimmed" truncate title={values}>
                  {values}
                </Text>
              </Table.Td>
              <Table.Td ta="right">{percent(filled)}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}
