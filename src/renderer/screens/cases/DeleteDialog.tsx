import { Text } from "@mantine/core";
import { useState } from "react";
import type { CaseRef } from "../../../core/cases/history.ts";
import { projectApi } from "../../ui/api.ts";
import { FormDialog } from "../../ui/Form.tsx";
import { Note } from "../../ui/text.ts";
import { usePost } from "../../ui/useApi.ts";

export type DeleteTarget = { only: CaseRef } | { shopperOf: CaseRef } | { shopperNamed: string };

const PERMANENT = "This cannot be undone, and importing the same files again will not bring it back.";
const KINDS = { order: "order, with any finder visit that led to it,", review: "review", visit: "visit", kept: "case" };

type Props = { revision: number; deleteTarget: DeleteTarget; onClose: (deleted: boolean) => void };

export function DeleteDialog({ revision, deleteTarget, onClose }: Props) {
  const [seen] = useState(revision);
  const deleting = usePost(projectApi.cases.delete, { onSuccess: () => onClose(true) });
  const kind = "only" in deleteTarget ? deleteTarget.only.kind : undefined;
  return (
    <FormDialog
      title={kind ? "Delete this case?" : "Delete everything about this shopper?"}
      submit="Delete for good"
      submitProps={{ color: "red" }}
      action={deleting}
      onSubmit={() => deleting.mutate({ revision: seen, ...deleteTarget })}
      onClose={() => onClose(false)}
    >
      <Text size="sm">
        {kind
          ? `The ${KINDS[kind]} is wiped from the project's file.`
          : "This shopper's orders, reviews, finder visits and answers, and the code for their email, are wiped from the project's file."}{" "}
        {kind === "kept" ? "This cannot be undone." : PERMANENT}
      </Text>
      {kind !== "kept" && (
        <Note>Your finders forget it when they next learn. Your own export files and backups are not touched.</Note>
      )}
    </FormDialog>
  );
}
