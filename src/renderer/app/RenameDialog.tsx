import { Button, Modal, Stack, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { MAX_WORDING } from "../../core/finder/wording.ts";
import { answer, projectApi } from "../ui/api.ts";
import { DialogButtons, Form } from "../ui/Form.tsx";
import { Problem } from "../ui/ErrorAlert.tsx";
import type { OpenProject } from "../ui/openProject.ts";

export function RenameDialog({
  project: { id, finder, showFinder },
  onClose,
}: {
  project: OpenProject;
  onClose: () => void;
}) {
  const [name, setName] = useState(finder ?? "");
  const renaming = useMutation({
    async mutationFn() {
      await answer(projectApi.finder.$patch({ param: { id }, json: { finder, name } }));
      showFinder(name.trim());
      onClose();
    },
  });
  return (
    <Modal opened title="Rename the finder" onClose={onClose}>
      <Form onSubmit={renaming.mutate}>
        <Stack>
          <TextInput
            data-autofocus
            label="Name"
            description="Shoppers see it as the page's title."
            maxLength={MAX_WORDING}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Problem error={renaming.error} />
          <DialogButtons onCancel={onClose}>
            <Button type="submit" disabled={!name.trim()}>
              Rename
            </Button>
          </DialogButtons>
        </Stack>
      </Form>
    </Modal>
  );
}
