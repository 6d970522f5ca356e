import { Alert, Group, NativeSelect, Paper, SegmentedControl, Table, Text } from "@mantine/core";
import { useState } from "react";
import { counted } from "../../../core/lib/text.ts";
import type { FileChoices, Role } from "../../../main/sources/files/sourceFile.ts";
import type { FileColumns } from "../../../main/usecases/fileColumns.ts";
import type { ImportPreview } from "../../../main/usecases/import/preview.ts";
import { projectApi } from "../../ui/api.ts";
import { DataTable } from "../../ui/DataTable.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { FormDialog } from "../../ui/Form.tsx";
import { Note, Strong } from "../../ui/text.ts";
import { KEEP_PREVIOUS, useLookup } from "../../ui/useApi.ts";

const ROLES: { value: Role; label: string }[] = [
  { value: "products", label: "Products" },
  { value: "orders", label: "Orders" },
  { value: "reviews", label: "Reviews" },
  { value: "shoppers", label: "Shoppers" },
  { value: "cases", label: "Cases" },
];

const DATE_ORDERS = [
  { value: "", label: "Let the file's dates tell" },
  { value: "day", label: "03/04 is 3 April" },
  { value: "month", label: "03/04 is March 4" },
];

type Props = { table: FileColumns; onClose: () => void; onSave: (choices: FileChoices) => void };

/** Asks what each column means, with a live preview of the first records. */
export function MappingDialog({ table, onClose, onSave }: Props) {
  const [choices, setChoices] = useState<FileChoices>();
  const live = useLookup(
    projectApi.import.columns,
    { name: table.name, head: table.head, ...choices },
    { ...KEEP_PREVIOUS, enabled: choices !== undefined, gcTime: 0 },
  );
  const { layout, fields, columns, preview, problem } = live.data ?? table;
  const { role, dayFirst } = layout;
  // While the answer to the last change is on its way, the controls show that change.
  const mapped = (live.isFetching && choices?.columns) || layout.columns;
  const current = { role, columns: mapped, dayFirst, tab: table.layout.tab };

  function setField(place: number, field: string): void {
    const isSingle = fields.some((each) => each.field === field && !each.repeatable);
    const next = mapped.map((column, at) => ({
      name: column.name,
      field: at === place ? field : isSingle && column.field === field ? "ignore" : column.field,
    }));
    setChoices({ ...current, columns: next });
  }

  return (
    <FormDialog
      onClose={onClose}
      title={`What is in ${table.name}?`}
      size={1000}
      yOffset={24}
      closeOnClickOutside={false}
      submit="Use these columns"
      ready={!live.isFetching}
      footer={<Note>Asktree remembers this for your next file like it.</Note>}
      onSubmit={() => onSave(current)}
    >
      <Group justify="space-between">
        {table.tabs.length > 1 && (
          <Group gap="sm">
            <Text size="sm">Read the tab</Text>
            <NativeSelect
              aria-label="Read the tab"
              size="xs"
              data={table.tabs}
              value={table.layout.tab}
              onChange={({ target }) => onSave({ tab: target.value })}
            />
          </Group>
        )}
        <Group gap="sm">
          <Text size="sm">This file lists</Text>
          <SegmentedControl
            aria-label="This file lists"
            size="xs"
            data={ROLES}
            value={choices?.role ?? role}
            onChange={(chosen) => setChoices({ role: chosen })}
          />
        </Group>
        {mapped.some(({ field }) => field === "date") && (
          <NativeSelect
            aria-label="How to read dates"
            size="xs"
            data={DATE_ORDERS}
            value={dayFirst === undefined ? "" : dayFirst ? "day" : "month"}
            onChange={({ target: { value } }) =>
              setChoices({ ...current, dayFirst: value ? value === "day" : undefined })
            }
          />
        )}
      </Group>

      <Table.ScrollContainer minWidth={0} maxHeight={320} scrollAreaProps={{ type: "auto", offsetScrollbars: "y" }}>
        <DataTable
          stickyHeader
          layout="fixed"
          verticalSpacing={4}
          columns={[
            { label: `Your ${counted(mapped.length, "column")}`, w: 240 },
            { label: "Examples" },
            { label: "What it means", w: 270 },
          ]}
        >
          {mapped.map(({ name, field }, place) => (
            <Table.Tr key={place}>
              <Table.Td>
                <Text size="sm" fw={500} truncate c={field === "ignore" ? "dimmed" : undefined}>
                  {name}
                </Text>
              </Table.Td>
              <Table.Td>
                <Note truncate>
                  {columns[place].private && field === "ignore"
                    ? "Private, so never stored"
                    : columns[place].examples.join(" · ")}
                </Note>
              </Table.Td>
              <Table.Td>
                <NativeSelect
                  aria-label={`What ${name} means`}
                  size="xs"
                  value={field}
                  onChange={({ target }) => setField(place, target.value)}
                  data={fields.map(({ field: value, label, keptByName }) => ({
                    value,
                    label,
                    disabled: keptByName && columns[place].private,
                  }))}
                />
              </Table.Td>
            </Table.Tr>
          ))}
        </DataTable>
      </Table.ScrollContainer>

      <Strong>How Asktree will read it</Strong>
      <ErrorAlert error={live.error} title="No preview" />
      {problem && <Alert color="yellow">{problem}</Alert>}
      {preview && <PreviewTable preview={preview} />}
    </FormDialog>
  );
}

function PreviewTable({ preview: [header, ...rows] }: { preview: ImportPreview }) {
  const body = rows.map((cells) =>
    cells.map((cell, place) => (
      <Text key={place} size="sm" truncate maw={280}>
        {cell}
      </Text>
    )),
  );
  return (
    <Paper withBorder component="section" aria-label="Preview" tabIndex={0} style={{ overflowX: "auto" }}>
      <Table verticalSpacing={4} striped style={{ whiteSpace: "nowrap" }} data={{ head: header, body }} />
    </Paper>
  );
}
