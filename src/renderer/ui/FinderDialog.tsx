import { Button, Checkbox, Modal, NativeSelect, Paper, Radio, ScrollArea, Stack, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Scope } from "../../core/shop/scope.ts";
import { keyOf } from "../../core/lib/text.ts";
import { DEFAULT_FINDER_NAME } from "../../core/finder/settings.ts";
import { answer, projectApi } from "./api.ts";
import { Problem } from "./ErrorAlert.tsx";
import { type OpenProject, useTraining } from "./openProject.ts";
import { DialogButtons, Form } from "./Form.tsx";

/** Asks which part of the catalog a new finder covers, or the one that she is `changing`, and learns it. */
export function FinderDialog({
  project,
  changing,
  scope,
  onClose,
}: {
  project: OpenProject;
  changing?: string;
  scope?: Scope;
  onClose: () => void;
}) {
  const { id, summary } = project;
  const training = useTraining(project);
  const parts =
    useQuery({ queryKey: ["parts", id], queryFn: () => answer(projectApi.catalog.parts.$get({ param: { id } })) })
      .data ?? [];
  const [whole, setWhole] = useState(!scope);
  const [column, setColumn] = useState(scope?.attribute ?? "");
  const [values, setValues] = useState(scope?.values.map(keyOf) ?? []);
  const [typed, setTyped] = useState<string>();
  const part = whole ? undefined : (parts.find((each) => keyOf(each.column) === keyOf(column)) ?? parts.at(0));
  const labels = part?.levels.filter(({ key }) => values.includes(key)).map(({ label }) => label) ?? [];
  const name = changing ?? typed ?? (labels.length === 1 ? labels[0] : DEFAULT_FINDER_NAME);
  const taken = !changing && summary.finders.some((other) => other.toLowerCase() === name.trim().toLowerCase());

  return (
    <Modal opened={!training.isPending} title={changing ?? "New finder"} onClose={onClose}>
      <Form
        onSubmit={() => {
          training.mutate(
            { finder: name, covers: part ? { attribute: part.column, values: labels } : "all" },
            { onSuccess: onClose },
          );
        }}
      >
        <Stack>
          <Radio.Group
            label="Which products does it cover?"
            value={whole ? "whole" : "part"}
            onChange={(value) => setWhole(value === "whole")}
          >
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
                onChange={(event) => {
                  setColumn(event.target.value);
                  setValues([]);
                }}
              />
              <Paper withBorder>
                <ScrollArea.Autosize mah={220} type="auto">
                  <Checkbox.Group aria-label={part.name} value={values} onChange={setValues}>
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
              onChange={(event) => setTyped(event.target.value)}
            />
          )}
          <Problem error={training.error} />
          <DialogButtons onCancel={onClose}>
            <Button type="submit" disabled={taken || !name.trim() || (!whole && labels.length === 0)}>
              Learn it
            </Button>
          </DialogButtons>
        </Stack>
      </Form>
    </Modal>
  );
}
