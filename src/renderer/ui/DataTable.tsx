import { Table, type TableProps, type TableThProps } from "@mantine/core";

type Column = Pick<TableThProps, "w" | "ta" | "pl" | "pr"> & { label?: string; colSpan?: number };

/** `children` are the rows. A column that is `false` is left out, and `quiet` makes the headings small and grey. */
export function DataTable({
  columns,
  quiet,
  children,
  ...table
}: TableProps & { columns: (Column | false)[]; quiet?: boolean }) {
  return (
    <Table {...table}>
      <Table.Thead>
        <Table.Tr {...(quiet && { c: "dimmed", fz: "xs" })}>
          {columns
            .filter((column) => column !== false)
            .map(({ label, ...cell }, at) =>
              label ? (
                <Table.Th key={at} {...cell}>
                  {label}
                </Table.Th>
              ) : (
                <Table.Td key={at} {...cell} />
              ),
            )}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>{children}</Table.Tbody>
    </Table>
  );
}
