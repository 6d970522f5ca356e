import { Alert, Button, Group, Modal, NativeSelect, SegmentedControl, Stack, Table, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { counted } from "../../../core/lib/text.ts";
import type { FileChoices, Role } from "../../../main/sources/files/sourceFile.ts";
import type { FileColumns } from "../../../main/usecases/fileColumns.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { DialogButtons } from "../../ui/Form.tsx";
import { GlimpseTable } from "./GlimpseTable.tsx";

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

type Props = { id: string; table: FileColumns; onClose: () => void; onSave: (choices: FileChoices) => void };

/** She says what each column means, and sees the first records change as she does. */
export function MappingDialog({ id, table, onClose, onSave }: Props) {
  const [choices, setChoices] = useState<FileChoices>();
  const live = useQuery({
    queryKey: ["import columns", id, table.head, choices],
    queryFn: () =>
      answer(
        projectApi.import.columns.$post({ param: { id }, json: { name: table.name, head: table.head, ...choices } }),
      ),
    enabled: choices !== undefined,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const { layout, fields, columns, glimpse, problem } = live.data ?? table;
  const { role, dayFirst } = layout;
  // While the answer to her last change is on its way, the controls show that change.
  const mapped = (live.isFetching && choices?.columns) || layout.columns;
  const current = { role, columns: mapped, dayFirst };

  function setField(place: number, field: string): void {
    const isSingle = fields.some((each) => each.field === field && !each.repeatable);
    const next = mapped.map((column, at) => ({
      name: column.name,
      field: at === place ? field : isSingle && column.field === field ? "ignore" : column.field,
    }));
    setChoices({ ...current, columns: next });
  }

  return (
    <Modal
      opened
      onClose={onClose}
      title={`What is in ${table.name}?`}
      size={1000}
      yOffset={24}
      closeOnClickOutside={false}
    >
      <Stack gap="sm">
        <Group justify="space-between">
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
          <Table stickyHeader layout="fixed" verticalSpacing={4}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th w={240}>Your {counted(mapped.length, "column")}</Table.Th>
                <Table.Th>Examples</Table.Th>
                <Table.Th w={270}>What it means</Table.Th>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {mapped.map(({ name, field }, place) => (
                <Table.Tr key={place}>
                  <Table.Td>
                    <Text size="sm" fw={500} truncate c={field === "ignore" ? "dimmed" : undefined}>
                      {name}
                    </Text>
                  </Table.Td>
                  <Table.Td>
                    <Text size="sm" c="dimmed" truncate>
                      {columns[place].private && field === "ignore"
                        ? "Private, so never stored"
                        : columns[place].examples.join(" · ")}
                    </Text>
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
            </Table.Tbody>
          </Table>
        </Table.ScrollContainer>

        <Text size="sm" fw={600}>
          How Asktree will read it
        </Text>
        <Problem error={live.error} title="No preview" />
        {problem && <Alert color="yellow">{problem}</Alert>}
        {glimpse && <GlimpseTable glimpse={glimpse} />}

        <DialogButtons
          onCancel={onClose}
          aside={
            <Text size="sm" c="dimmed" mr="auto">
              Asktree remembers this for your next file like it.
            </Text>
          }
        >
          <Button disabled={live.isFetching} onClick={() => onSave(current)}>
            Use these columns
          </Button>
        </DialogButtons>
      </Stack>
    </Modal>
  );
}
