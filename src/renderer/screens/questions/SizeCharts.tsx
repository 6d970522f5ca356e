import { Button, Paper, Stack, Table, Text } from "@mantine/core";
import { useState } from "react";
import { chartFor } from "../../../core/shop/sizes.ts";
import { projectApi } from "../../ui/api.ts";
import { DataTable } from "../../ui/DataTable.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Note } from "../../ui/text.ts";
import { useGet } from "../../ui/useApi.ts";
import { SizeChartDialog } from "./SizeChartDialog.tsx";

export function SizeCharts() {
  const { data, error } = useGet(projectApi.catalog.sizes, {});
  const [editing, setEditing] = useState<{ type: string; sizes: string[] }>();
  if (!data) return <ErrorAlert error={error} />;

  const { types, charts } = data;
  const orphans = charts.filter((chart) => !types.some(({ type }) => chartFor([chart], type)));
  const rows = [...types, ...orphans.map(({ type }) => ({ type, sizes: [] }))];
  if (rows.length === 0)
    return <Text c="dimmed">None of your products comes in several sizes, so there is no size to ask for.</Text>;
  return (
    <Stack gap="sm">
      <Note>
        Many shoppers know their weight or height, but not their size. With a chart, the finder asks for what they know.
      </Note>
      <Paper withBorder>
        <DataTable
          horizontalSpacing="md"
          layout="fixed"
          aria-label="Size charts"
          quiet
          columns={[
            { label: "Type of product", w: "24%" },
            { label: "Sizes in stock" },
            { label: "Shoppers are asked for", w: 180 },
            { label: "Chart", w: 140 },
          ]}
        >
          {rows.map((row) => {
            const chart = chartFor(charts, row.type);
            return (
              <Table.Tr key={row.type}>
                <Table.Td fw={500}>{row.type || "Products without a type"}</Table.Td>
                <Table.Td>
                  <Note truncate>{row.sizes.join(", ") || "None now, so this chart is not used"}</Note>
                </Table.Td>
                <Table.Td>{chart?.measure ?? "Size"}</Table.Td>
                <Table.Td>
                  <Button variant="default" size="xs" onClick={() => setEditing(row)}>
                    {chart ? "Edit chart" : "Add a chart"}
                  </Button>
                </Table.Td>
              </Table.Tr>
            );
          })}
        </DataTable>
      </Paper>
      {editing && (
        <SizeChartDialog {...editing} saved={chartFor(charts, editing.type)} onClose={() => setEditing(undefined)} />
      )}
    </Stack>
  );
}
