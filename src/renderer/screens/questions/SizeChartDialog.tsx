import { Button, CloseButton, Group, MultiSelect, NumberInput, Text, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useState } from "react";
import { chartFault, type SizeChart } from "../../../core/shop/sizes.ts";
import { readSizeTable, usualChart } from "../../../core/shop/sizeTable.ts";
import { MAX_ANSWERS } from "../../../walk/bundle.ts";
import { projectApi } from "../../ui/api.ts";
import { FormDialog } from "../../ui/Form.tsx";
import { Note } from "../../ui/text.ts";
import { usePost } from "../../ui/useApi.ts";
import { READ_ONLY, useAsyncAction } from "../../ui/useAsyncAction.ts";

type Chart = Omit<SizeChart, "type">;
type Props = { type: string; sizes: string[]; saved?: Chart; onClose: () => void };

const BLANK: Chart = { measure: "Weight", unit: "kg", rows: [{ sizes: [] }, { sizes: [] }, { sizes: [] }] };

export function SizeChartDialog({ type, sizes, saved, onClose }: Props) {
  const [was] = useState(saved ?? null);
  const [usual] = useState(() => (saved ? undefined : usualChart(type, sizes)));
  const form = useForm({ initialValues: saved ?? usual ?? BLANK });
  const pasting = useAsyncAction(async (text: string) => form.setValues(readSizeTable(text, sizes)), READ_ONLY);
  const saving = usePost(projectApi.catalog.sizes, { onSuccess: onClose });
  const save = (chart: Chart | null) => saving.mutate({ type, chart, was });
  const { rows } = form.values;
  const offered = [...new Set([...sizes, ...rows.flatMap((row) => row.sizes)])];
  const unreachable = sizes.filter((size) => !rows.some((row) => row.sizes.includes(size)));
  const fault = chartFault(form.values);

  return (
    <FormDialog
      title={type ? `Size chart for ${type}` : "Size chart"}
      size="lg"
      onClose={onClose}
      submit="Save"
      ready={!fault}
      action={saving}
      footer={
        saved && (
          <Button variant="default" onClick={() => save(null)}>
            Remove chart
          </Button>
        )
      }
      onSubmit={form.onSubmit(save)}
    >
      {usual && <Note>This starts from a rule of thumb. Check it against your makers’ charts.</Note>}
      <Textarea
        aria-label="Paste a chart"
        placeholder="Paste a chart from a spreadsheet: each size, and the range that it fits"
        rows={1}
        value=""
        error={pasting.error?.message}
        onChange={({ target }) => pasting.mutate(target.value)}
      />
      <Group grow>
        <TextInput label="Ask for" maxLength={100} {...form.getInputProps("measure")} />
        <TextInput label="Unit" maxLength={10} {...form.getInputProps("unit")} />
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
                  onValueChange={({ floatValue }) => form.setFieldValue(`rows.${index}.below`, floatValue)}
                />
              </>
            )}
            <MultiSelect
              aria-label={`Sizes of row ${index + 1}`}
              placeholder="Sizes that fit"
              flex={1}
              data={offered}
              {...form.getInputProps(`rows.${index}.sizes`)}
            />
            <CloseButton
              aria-label={`Remove row ${index + 1}`}
              disabled={last || rows.length <= 2}
              onClick={() => form.removeListItem("rows", index)}
            />
          </Group>
        );
      })}
      <Group>
        <Button
          variant="subtle"
          size="xs"
          disabled={rows.length >= MAX_ANSWERS}
          onClick={() => form.insertListItem("rows", { sizes: [] }, rows.length - 1)}
        >
          Add a row
        </Button>
      </Group>
      <Note>{fault ?? (unreachable.length > 0 && `No row leads to these sizes: ${unreachable.join(", ")}.`)}</Note>
    </FormDialog>
  );
}
