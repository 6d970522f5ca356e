import { Checkbox, Group, Input, Paper, Select, SimpleGrid, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useState } from "react";
import { MAX_TOP, type Persona } from "../../../core/finder/rule.ts";
import { MAX_WORDING } from "../../../core/finder/wording.ts";
import { range } from "../../../core/lib/numbers.ts";
import type { Reply } from "../../../walk/walk.ts";
import { projectApi } from "../../ui/api.ts";
import { FormDialog } from "../../ui/Form.tsx";
import { ProductLine } from "../../ui/ProductLine.tsx";
import { Hint } from "../../ui/text.ts";
import { useLookup, usePost } from "../../ui/useApi.ts";
import { ChosenProducts } from "./ChosenProducts.tsx";
import { SCROLLING } from "./scrolling.ts";

/** `replies` are the preview's. A `persona` keeps its own, unless the box to replace them is ticked. */
type Props = { persona?: Persona; replies: Reply[]; onClose: () => void };

const USUAL_TOP = 4;

export function PersonaDialog({ persona, replies, onClose }: Props) {
  const [was] = useState(persona);
  const form = useForm({
    initialValues: {
      name: persona?.name ?? "",
      top: persona?.top ?? USUAL_TOP,
      shows: persona?.shows ?? [],
      hides: persona?.hides ?? [],
      fromPreview: !persona,
    },
  });
  const { fromPreview, ...values } = form.values;
  const { name, top, shows, hides } = values;
  const { data: draft, error } = useLookup(projectApi.rules.personas.draft, { replies });
  const said = fromPreview ? draft?.replies : persona?.replies;
  const ready = !!said && name.trim() !== "" && shows.length + hides.length > 0;
  const saving = usePost(projectApi.rules.personas.save, { onSuccess: onClose });

  return (
    <FormDialog
      size={680}
      title={persona ? "Change this persona" : "Save a persona"}
      onClose={onClose}
      submit="Save persona"
      ready={ready}
      action={saving}
      error={error}
      footer={!ready && <Hint>A persona needs a name and at least one product.</Hint>}
      onSubmit={() => saving.mutate({ was, persona: { id: persona?.id, replies: said ?? [], ...values } })}
    >
      <Group align="flex-end" wrap="nowrap">
        <TextInput
          label="Name"
          placeholder="Commuter, $800"
          flex={1}
          data-autofocus
          maxLength={MAX_WORDING}
          {...form.getInputProps("name")}
        />
        <Select
          label="Look at"
          {...SCROLLING}
          w={200}
          allowDeselect={false}
          data={range(MAX_TOP).map((index) => ({
            value: String(index + 1),
            label: index ? `The first ${index + 1} products` : "The first product",
          }))}
          value={String(top)}
          onChange={(next) => form.setFieldValue("top", Number(next))}
        />
      </Group>
      <Paper bg="var(--well)" p="sm">
        {said?.map(({ text }, index) => (
          <Text key={index} size="sm">
            {text}
          </Text>
        ))}
        {said?.length === 0 && (
          <Text size="sm">No answers yet. To give some, answer the questions in the preview first.</Text>
        )}
        <Hint mt={4}>Every other question is answered “Not sure”.</Hint>
        {persona && (
          <Checkbox
            mt="xs"
            label="Use the answers now in the preview"
            {...form.getInputProps("fromPreview", { type: "checkbox" })}
          />
        )}
      </Paper>
      {fromPreview && draft && (
        <Checkbox.Group label="Shown now: tick those that must stay" {...form.getInputProps("shows")}>
          <SimpleGrid cols={2} spacing={6} verticalSpacing={6} mt={4}>
            {draft.best.slice(0, top).map((product) => (
              <Checkbox
                key={product.id}
                value={product.id}
                styles={{ body: { alignItems: "center" }, labelWrapper: { minWidth: 0 } }}
                label={<ProductLine product={product} />}
              />
            ))}
          </SimpleGrid>
        </Checkbox.Group>
      )}
      <SimpleGrid cols={2}>
        <div>
          <Input.Label labelElement="div">Must show</Input.Label>
          <ChosenProducts label="Must show" {...form.getInputProps("shows")} />
        </div>
        <div>
          <Input.Label labelElement="div">Must not show</Input.Label>
          <ChosenProducts label="Must not show" {...form.getInputProps("hides")} />
        </div>
      </SimpleGrid>
    </FormDialog>
  );
}
