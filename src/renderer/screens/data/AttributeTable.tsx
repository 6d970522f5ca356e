import { Anchor, Badge, Group, Paper, Table, Text, Title } from "@mantine/core";
import { IconChevronRight } from "@tabler/icons-react";
import { type ValueCount, TYPE_NAMES } from "../../../core/shop/describe.ts";
import { percent } from "../../../core/lib/text.ts";
import type { AttributeView } from "../../../main/usecases/dataOverview.ts";
import classes from "./data.module.css";
import { ORIGINS } from "./origins.ts";

const BARS = 12;

export function AttributeTable({
  title,
  note,
  attributes,
  onOpen,
}: {
  title: string;
  note: string;
  attributes: AttributeView[];
  onOpen: (attribute: AttributeView) => void;
}) {
  if (attributes.length === 0) return null;
  return (
    <Paper withBorder pt="sm" pb={4}>
      <Group px="md" gap="sm" align="baseline" mb={4}>
        <Title order={3} fz="md">
          {title}
        </Title>
        <Text size="sm" c="dimmed">
          {note}
        </Text>
      </Group>
      <Table
        horizontalSpacing="md"
        layout="fixed"
        highlightOnHover
        highlightOnHoverColor="var(--ground)"
        aria-label={title}
      >
        <Table.Thead>
          <Table.Tr c="dimmed" fz="xs">
            <Table.Th w="25%">Attribute</Table.Th>
            <Table.Th w={120}>Read as</Table.Th>
            <Table.Th w={130}>Spread</Table.Th>
            <Table.Th>Values</Table.Th>
            <Table.Th w={120} ta="right" pr={40}>
              Filled in
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {attributes.map((attribute) => (
            <AttributeRow key={attribute.column} attribute={attribute} onOpen={() => onOpen(attribute)} />
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}

function AttributeRow({ attribute, onOpen }: { attribute: AttributeView; onOpen: () => void }) {
  const { name, type, values, filled, hidden, origin, spread } = attribute;
  const { badge, source } = ORIGINS[origin];
  return (
    <Table.Tr className={classes.attribute}>
      <Table.Td>
        <Group gap="xs" wrap="nowrap">
          <Anchor component="button" size="sm" fw={550} c={hidden ? "dimmed" : "inherit"} truncate onClick={onOpen}>
            {name}
          </Anchor>
          {badge && (
            <Badge variant="light" size="sm" tt="none" fw={550} flex="none" title={source}>
              {badge}
            </Badge>
          )}
        </Group>
      </Table.Td>
      <Table.Td>
        <Badge variant="default" tt="none" fw={550}>
          {hidden ? "Hidden" : TYPE_NAMES[type]}
        </Badge>
      </Table.Td>
      <Table.Td>{!hidden && <Sparkline bars={spread.slice(0, BARS)} />}</Table.Td>
      <Table.Td>
        <Text size="sm" c="dimmed" truncate>
          {hidden ? "Not used for learning" : values}
        </Text>
      </Table.Td>
      <Table.Td>
        <Group gap="xs" justify="flex-end" wrap="nowrap">
          {percent(filled)}
          <IconChevronRight size={14} color="var(--mantine-color-gray-6)" aria-hidden />
        </Group>
      </Table.Td>
    </Table.Tr>
  );
}

function Sparkline({ bars }: { bars: ValueCount[] }) {
  const most = Math.max(...bars.map(({ count }) => count));
  return (
    <div className={classes.sparkline} aria-hidden>
      {bars.map(({ count }, index) => (
        <span key={index} style={{ height: `${(100 * count) / most}%` }} />
      ))}
    </div>
  );
}
