import { Button, Paper, Stack, Table, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { chartFor } from "../../../core/shop/sizes.ts";
import type { OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { SizeChartDialog } from "./SizeChartDialog.tsx";

export function SizeCharts({ project: { id } }: { project: OpenProject }) {
  const { data, error } = useQuery({
    queryKey: ["sizes", id],
    queryFn: () => answer(projectApi.catalog.sizes.$get({ param: { id } })),
  });
  const [editing, setEditing] = useState<{ type: string; sizes: string[] }>();
  if (!data) return <Problem error={error} />;

  const { types, charts } = data;
  const orphans = charts.filter((chart) => !types.some(({ type }) => chartFor([chart], type)));
  const rows = [...types, ...orphans.map(({ type }) => ({ type, sizes: [] }))];
  if (rows.length === 0)
    return <Text c="dimmed">None of your products comes in several sizes, so there is no size to ask for.</Text>;
  return (
    <Stack gap="sm">
      <Text size="sm" c="dimmed">
        Many shoppers know their weight or height, but not their size. With a chart, the finder asks for what they know.
      </Text>
      <Paper withBorder>
        <Table horizontalSpacing="md" layout="fixed" aria-label="Size charts">
          <Table.Thead>
            <Table.Tr c="dimmed" fz="xs">
              <Table.Th w="24%">Type of product</Table.Th>
              <Table.Th>Sizes in stock</Table.Th>
              <Table.Th w={180}>Shoppers are asked for</Table.Th>
              <Table.Th w={140}>Chart</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {rows.map((row) => {
              const chart = chartFor(charts, row.type);
              return (
                <Table.Tr key={row.type}>
                  <Table.Td fw={500}>{row.type || "Products without a type"}</Table.Td>
                  <Table.Td>
                    <Text size="sm" c="dimmed" truncate>
                      {row.sizes.join(", ") || "None now, so this chart is not used"}
                    </Text>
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
          </Table.Tbody>
        </Table>
      </Paper>
      {editing && (
        <SizeChartDialog
          id={id}
          {...editing}
          saved={chartFor(charts, editing.type)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Stack>
  );
}
