import { Button, Modal, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { CaseRef } from "../../../core/cases/history.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { DialogButtons } from "../../ui/Form.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";

export type Doomed = { only: CaseRef } | { shopperOf: CaseRef } | { shopperNamed: string };

const FOR_GOOD = "This cannot be undone, and importing the same files again will not bring it back.";
const KINDS = { order: "order, with any finder visit that led to it,", review: "review", visit: "visit", kept: "case" };

export function DeleteDialog({
  id,
  revision,
  doomed,
  onClose,
}: {
  id: string;
  revision: number;
  doomed: Doomed;
  onClose: (deleted: boolean) => void;
}) {
  const [seen] = useState(revision);
  const deleting = useMutation({
    mutationFn: () => answer(projectApi.cases.delete.$post({ param: { id }, json: { revision: seen, ...doomed } })),
    onSuccess: () => onClose(true),
  });
  const kind = "only" in doomed ? doomed.only.kind : undefined;
  return (
    <Modal
      opened
      title={kind ? "Delete this case?" : "Delete everything about this shopper?"}
      onClose={() => onClose(false)}
    >
      <Stack gap="sm">
        <Text size="sm">
          {kind
            ? `The ${KINDS[kind]} is wiped from the project's file.`
            : "Her orders, reviews, finder visits and answers, and the code for her email, are wiped from the project's file."}{" "}
          {kind === "kept" ? "This cannot be undone." : FOR_GOOD}
        </Text>
        {kind !== "kept" && (
          <Text size="sm" c="dimmed">
            Your finders forget it when they next learn. Your own export files and backups are not touched.
          </Text>
        )}
        <Problem error={deleting.error} />
        <DialogButtons onCancel={() => onClose(false)}>
          <Button color="red" loading={deleting.isPending} onClick={() => deleting.mutate()}>
            Delete for good
          </Button>
        </DialogButtons>
      </Stack>
    </Modal>
  );
}
