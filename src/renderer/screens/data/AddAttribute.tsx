import { Button, Modal, Radio, Stack, TextInput } from "@mantine/core";
import { useState } from "react";
import { TYPE_NAMES } from "../../../core/shop/describe.ts";
import { type ChosenType, MAX_NAME } from "../../../core/shop/edits/edit.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { useEditing } from "./useData.ts";
import { DialogButtons, Form } from "../../ui/Form.tsx";

const KINDS: { type: ChosenType; example: string }[] = [
  { type: "category", example: "One value each, such as Beginner or Expert" },
  { type: "list", example: "Several values each, such as Park and Powder" },
  { type: "number", example: "Such as 7, or 12 kg" },
  { type: "yes-no", example: "Such as whether it is waterproof" },
];

export function AddAttribute({
  id,
  onAdded,
  onClose,
}: {
  id: string;
  onAdded: (column: string) => void;
  onClose: () => void;
}) {
  const editing = useEditing(id);
  const [name, setName] = useState("");
  const [type, setType] = useState<ChosenType>("category");
  const column = name.trim();
  return (
    <Modal opened onClose={onClose} title="Add an attribute that your files lack">
      <Form
        onSubmit={() => {
          editing.mutate(
            { owner: "products", column, change: { kind: "add", type } },
            { onSuccess: () => onAdded(column) },
          );
        }}
      >
        <Stack>
          <TextInput
            label="Name"
            placeholder="Skill level"
            maxLength={MAX_NAME}
            value={name}
            onChange={(event) => setName(event.target.value)}
            data-autofocus
          />
          <Radio.Group label="What it holds" value={type}>
            <Stack gap="xs" mt={6}>
              {KINDS.map((kind) => (
                <Radio
                  key={kind.type}
                  value={kind.type}
                  label={TYPE_NAMES[kind.type]}
                  description={kind.example}
                  onChange={() => setType(kind.type)}
                />
              ))}
            </Stack>
          </Radio.Group>
          <Problem error={editing.error} />
          <DialogButtons onCancel={onClose}>
            <Button type="submit" disabled={!column} loading={editing.isPending}>
              Add and fill in
            </Button>
          </DialogButtons>
        </Stack>
      </Form>
    </Modal>
  );
}
