import { Checkbox, NativeSelect, Paper, Radio, ScrollArea, Stack, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { DEFAULT_FINDER_NAME } from "../../core/finder/settings.ts";
import { keyOf } from "../../core/lib/text.ts";
import type { Scope } from "../../core/shop/scope.ts";
import { projectApi } from "./api.ts";
import { FormDialog } from "./Form.tsx";
import { useProject } from "./project.ts";
import { useGet } from "./useApi.ts";
import { useTraining } from "./useFinder.ts";

/** Asks which part of the catalog a new finder covers, or the one named by `changing`, and learns it. */
export function FinderDialog({ changing, scope, onClose }: { changing?: string; scope?: Scope; onClose: () => void }) {
  const { summary } = useProject();
  const training = useTraining();
  const parts = useGet(projectApi.catalog.parts, {}).data ?? [];
  const form = useForm<{ covers: string; column: string; values: string[]; typed?: string }>({
    initialValues: {
      covers: scope ? "part" : "whole",
      column: scope?.attribute ?? "",
      values: scope?.values.map(keyOf) ?? [],
    },
  });
  const { covers, column, values, typed } = form.values;
  const whole = covers === "whole";
  const part = whole ? undefined : (parts.find((each) => keyOf(each.column) === keyOf(column)) ?? parts.at(0));
  const labels = part?.levels.filter(({ key }) => values.includes(key)).map(({ label }) => label) ?? [];
  const name = changing ?? typed ?? (labels.length === 1 ? labels[0] : DEFAULT_FINDER_NAME);
  const taken = !changing && summary.finders.some((other) => other.toLowerCase() === name.trim().toLowerCase());

  const learn = () =>
    training.mutate(
      { finder: name, covers: part ? { attribute: part.column, values: labels } : "all" },
      { onSuccess: onClose },
    );

  return (
    <FormDialog
      opened={!training.isPending}
      title={changing ?? "New finder"}
      submit="Learn it"
      ready={!taken && name.trim() !== "" && (whole || labels.length > 0)}
      action={training}
      onSubmit={learn}
      onClose={onClose}
    >
      <Radio.Group label="Which products does it cover?" {...form.getInputProps("covers")}>
        <Stack gap="xs" mt="xs">
          <Radio value="whole" label="The whole catalog" />
          <Radio value="part" label="One part of it" disabled={parts.length === 0} />
        </Stack>
      </Radio.Group>
      {part && (
        <Stack gap="xs">
          <NativeSelect
            label="Chosen by"
            data={parts.map((each) => ({ value: each.column, label: each.name }))}
            value={part.column}
            onChange={({ target }) => form.setValues({ column: target.value, values: [] })}
          />
          <Paper withBorder>
            <ScrollArea.Autosize mah={220} type="auto">
              <Checkbox.Group aria-label={part.name} {...form.getInputProps("values")}>
                <Stack gap="xs" p="sm">
                  {part.levels.map(({ key, label, count }) => (
                    <Checkbox key={key} value={key} label={`${label} (${count})`} />
                  ))}
                </Stack>
              </Checkbox.Group>
            </ScrollArea.Autosize>
          </Paper>
        </Stack>
      )}
      {!changing && (
        <TextInput
          label="Name"
          description="Shoppers see it as the page's title."
          value={name}
          error={taken && "You have a finder of this name already."}
          onChange={(event) => form.setFieldValue("typed", event.target.value)}
        />
      )}
    </FormDialog>
  );
}
