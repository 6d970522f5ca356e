import { Alert, SimpleGrid, Stack, Table, Text } from "@mantine/core";
import { IconInfoCircle } from "@tabler/icons-react";
import type { Earnings } from "../../../core/analysis/results/earnings.ts";
import {
  earningsNotes,
  earningsRows,
  NO_PROOF,
  periodText,
  shareOf,
} from "../../../core/analysis/results/resultWords.ts";
import { counted } from "../../../core/lib/text.ts";
import { formatAmount, type Unit } from "../../../walk/amount.ts";
import { Card } from "../../ui/Card.tsx";
import { DataTable } from "../../ui/DataTable.tsx";

export function EarningsCard({ earnings, currency }: { earnings: Earnings; currency: Unit }) {
  const { finder, others, period } = earnings;
  const orders = counted(finder.orders, "order");
  return (
    <Card
      title="What the finder earned"
      note={`Orders of shoppers who used the finder, beside your other orders${period ? ` of ${periodText(period)}` : ""}.`}
    >
      <SimpleGrid cols={2} spacing="xl">
        <Stack gap="sm">
          <div>
            <Text fz={36} fw={650} lh={1.2}>
              {finder.revenue === null ? orders : formatAmount(finder.revenue, currency, { maximumFractionDigits: 0 })}
            </Text>
            <Text>
              {finder.revenue !== null && `from ${orders}, `}
              {shareOf(finder.orders, finder.orders + others.orders)} of all orders
            </Text>
          </div>
          <Alert role="note" variant="light" color="gray" icon={<IconInfoCircle />} p="sm">
            {NO_PROOF}
          </Alert>
        </Stack>
        <DataTable
          tabularNums
          columns={[{}, { label: "With the finder", ta: "right" }, { label: "Other orders", ta: "right" }]}
        >
          {earningsRows(earnings, currency).map(([name, ours, theirs]) => (
            <Table.Tr key={name}>
              <Table.Th scope="row" fw={400}>
                {name}
              </Table.Th>
              <Table.Td ta="right" fw={600}>
                {ours}
              </Table.Td>
              <Table.Td ta="right">{theirs}</Table.Td>
            </Table.Tr>
          ))}
        </DataTable>
      </SimpleGrid>
      {earningsNotes(earnings).map((note) => (
        <Text key={note} size="sm" c="dimmed" mt="xs">
          {note}
        </Text>
      ))}
    </Card>
  );
}
