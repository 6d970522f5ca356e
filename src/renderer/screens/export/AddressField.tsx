import { TextInput, type TextInputProps } from "@mantine/core";
import { useState } from "react";
import type { OpenProject } from "../../ui/openProject.ts";
import { Form } from "../../ui/Form.tsx";
import { type Choice, useChoosing } from "./useExport.ts";

type Props = TextInputProps & { project: OpenProject; choice: Choice; field: "shopAddress" | "hostedAt" };

/** A web address that is saved when she leaves it. */
export function AddressField({ project, choice, field, ...input }: Props) {
  const [typed, setTyped] = useState<string>();
  const saving = useChoosing(project);
  const save = () => {
    if (typed !== undefined) saving.mutate({ [field]: typed }, { onSuccess: () => setTyped(undefined) });
  };
  return (
    <Form onSubmit={save}>
      <TextInput
        {...input}
        inputMode="url"
        value={typed ?? choice[field] ?? ""}
        error={saving.error?.message}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={save}
      />
    </Form>
  );
}
