import { Button, CloseButton, Group, Modal, MultiSelect, NumberInput, Stack, Text, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { chartFault, type SizeChart } from "../../../core/shop/sizes.ts";
import { MAX_ANSWERS } from "../../../walk/bundle.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { DialogButtons } from "../../ui/Form.tsx";

type Chart = Omit<SizeChart, "type">;
type Props = { id: string; type: string; sizes: string[]; saved?: Chart; onClose: () => void };

const BLANK: Chart = { measure: "Weight", unit: "kg", rows: [{ sizes: [] }, { sizes: [] }, { sizes: [] }] };

export function SizeChartDialog({ id, type, sizes, saved, onClose }: Props) {
  const [was] = useState(saved ?? null);
  const [chart, setChart] = useState(saved ?? BLANK);
  const saving = useMutation({
    mutationFn: (next: Chart | null) =>
      answer(projectApi.catalog.sizes.$post({ param: { id }, json: { type, chart: next, was } })),
    onSuccess: onClose,
  });
  const { measure, unit, rows } = chart;
  const setRows = (next: Chart["rows"]) => setChart({ ...chart, rows: next });
  const offered = [...new Set([...sizes, ...rows.flatMap((row) => row.sizes)])];
  const unreachable = sizes.filter((size) => !rows.some((row) => row.sizes.includes(size)));
  const fault = chartFault(chart);

  return (
    <Modal opened title={type ? `Size chart for ${type}` : "Size chart"} size="lg" onClose={onClose}>
      <Stack gap="sm">
        <Group grow>
          <TextInput
            label="Ask for"
            maxLength={100}
            value={measure}
            onChange={(event) => setChart({ ...chart, measure: event.target.value })}
          />
          <TextInput
            label="Unit"
            maxLength={10}
            value={unit}
            onChange={(event) => setChart({ ...chart, unit: event.target.value })}
          />
        </Group>
        {rows.map((row, index) => {
          const last = index === rows.length - 1;
          return (
            <Group key={index} gap="xs" wrap="nowrap">
              {last ? (
                <Text size="sm" w={156}>
                  Anything above
                </Text>
              ) : (
                <>
                  <Text size="sm" w={46}>
                    Under
                  </Text>
                  <NumberInput
                    aria-label={`Limit of row ${index + 1}`}
                    w={100}
                    hideControls
                    value={row.below ?? ""}
                    onValueChange={({ floatValue }) => setRows(rows.with(index, { ...row, below: floatValue }))}
                  />
                </>
              )}
              <MultiSelect
                aria-label={`Sizes of row ${index + 1}`}
                placeholder="Sizes that fit"
                flex={1}
                data={offered}
                value={row.sizes}
                onChange={(chosen) => setRows(rows.with(index, { ...row, sizes: chosen }))}
              />
              <CloseButton
                aria-label={`Remove row ${index + 1}`}
                disabled={last || rows.length <= 2}
                onClick={() => setRows(rows.toSpliced(index, 1))}
              />
            </Group>
          );
        })}
        <Group>
          <Button
            variant="subtle"
            size="xs"
            disabled={rows.length >= MAX_ANSWERS}
            onClick={() => setRows(rows.toSpliced(-1, 0, { sizes: [] }))}
          >
            Add a row
          </Button>
        </Group>
        <Text size="sm" c="dimmed">
          {fault ?? (unreachable.length > 0 && `No row leads to these sizes: ${unreachable.join(", ")}.`)}
        </Text>
        <Problem error={saving.error} />
        <DialogButtons
          aside={
            saved && (
              <Button variant="default" mr="auto" onClick={() => saving.mutate(null)}>
                Remove chart
              </Button>
            )
          }
          onCancel={onClose}
        >
          <Button disabled={Boolean(fault)} onClick={() => saving.mutate(chart)}>
            Save
          </Button>
        </DialogButtons>
      </Stack>
    </Modal>
  );
}
