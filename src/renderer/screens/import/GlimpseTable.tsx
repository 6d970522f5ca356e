import { Paper, Table, Text } from "@mantine/core";
import type { ImportPreview } from "../../../main/usecases/import/preview.ts";

export function GlimpseTable({ glimpse: [header, ...rows] }: { glimpse: ImportPreview }) {
  return (
    <Paper withBorder component="section" aria-label="Preview" tabIndex={0} style={{ overflowX: "auto" }}>
      <Table verticalSpacing={4} striped style={{ whiteSpace: "nowrap" }}>
        <Table.Thead>
          <Table.Tr>
            {header.map((name, place) => (
              <Table.Th key={place}>{name}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((cells, row) => (
            <Table.Tr key={row}>
              {cells.map((cell, place) => (
                <Table.Td key={place}>
                  <Text size="sm" truncate maw={280}>
                    {cell}
                  </Text>
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}
