import { Anchor, Badge, Group, Paper, Table } from "@mantine/core";
import { IconChevronRight } from "@tabler/icons-react";
import { percent } from "../../../core/lib/text.ts";
import { TYPE_NAMES, type ValueCount } from "../../../core/shop/describe.ts";
import type { AttributeView } from "../../../main/usecases/dataOverview.ts";
import { DataTable } from "../../ui/DataTable.tsx";
import { Heading, Note } from "../../ui/text.ts";
import classes from "./data.module.css";
import { ORIGINS } from "./origins.ts";

const BARS = 12;

type Props = { title: string; note: string; attributes: AttributeView[]; onOpen: (attribute: AttributeView) => void };

export function AttributeTable({ title, note, attributes, onOpen }: Props) {
  if (attributes.length === 0) return null;
  return (
    <Paper withBorder pt="sm" pb={4}>
      <Group px="md" gap="sm" align="baseline" mb={4}>
        <Heading fz="md">{title}</Heading>
        <Note>{note}</Note>
      </Group>
      <DataTable
        horizontalSpacing="md"
        layout="fixed"
        highlightOnHover
        highlightOnHoverColor="var(--ground)"
        aria-label={title}
        quiet
        columns={[
          { label: "Attribute", w: "25%" },
          { label: "Read as", w: 120 },
          { label: "Spread", w: 130 },
          { label: "Values" },
          { label: "Filled in", w: 120, ta: "right", pr: 40 },
        ]}
      >
        {attributes.map((attribute) => (
          <AttributeRow key={attribute.column} attribute={attribute} onOpen={() => onOpen(attribute)} />
        ))}
      </DataTable>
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
            <Badge size="sm" fw={550} flex="none" title={source}>
              {badge}
            </Badge>
          )}
        </Group>
      </Table.Td>
      <Table.Td>
        <Badge variant="default" fw={550}>
          {hidden ? "Hidden" : TYPE_NAMES[type]}
        </Badge>
      </Table.Td>
      <Table.Td>{!hidden && <Sparkline bars={spread.slice(0, BARS)} />}</Table.Td>
      <Table.Td>
        <Note truncate>{hidden ? "Not used for learning" : values}</Note>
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
