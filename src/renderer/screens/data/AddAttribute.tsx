import { Radio, Stack, TextInput } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import { TYPE_NAMES } from "../../../core/shop/describe.ts";
import { type ChosenType, MAX_NAME } from "../../../core/shop/edits/edit.ts";
import { projectApi } from "../../ui/api.ts";
import { FormDialog } from "../../ui/Form.tsx";
import { usePost } from "../../ui/useApi.ts";

const KINDS: { type: ChosenType; example: string }[] = [
  { type: "category", example: "One value each, such as Beginner or Expert" },
  { type: "list", example: "Several values each, such as Park and Powder" },
  { type: "number", example: "Such as 7, or 12 kg" },
  { type: "yes-no", example: "Such as whether it is waterproof" },
];

export function AddAttribute({ onAdded, onClose }: { onAdded: (column: string) => void; onClose: () => void }) {
  const editing = usePost(projectApi.data.edit);
  const form = useForm<{ name: string; type: ChosenType }>({
    initialValues: { name: "", type: "category" },
    validate: { name: isNotEmpty() },
  });
  const add = form.onSubmit(({ name, type }) => {
    const column = name.trim();
    editing.mutate({ owner: "products", column, change: { kind: "add", type } }, { onSuccess: () => onAdded(column) });
  });
  return (
    <FormDialog
      title="Add an attribute that your files lack"
      submit="Add and fill in"
      ready={form.isValid()}
      action={editing}
      onSubmit={add}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label="Name"
        placeholder="Skill level"
        maxLength={MAX_NAME}
        {...form.getInputProps("name")}
      />
      <Radio.Group label="What it holds" {...form.getInputProps("type")}>
        <Stack gap="xs" mt={6}>
          {KINDS.map(({ type, example }) => (
            <Radio key={type} value={type} label={TYPE_NAMES[type]} description={example} />
          ))}
        </Stack>
      </Radio.Group>
    </FormDialog>
  );
}
