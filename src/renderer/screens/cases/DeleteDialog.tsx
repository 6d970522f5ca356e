import { Text } from "@mantine/core";
import { useState } from "react";
import type { CaseRef } from "../../../core/cases/history.ts";
import { counted } from "../../../core/lib/text.ts";
import type { PersonRef } from "../../../main/usecases/findPerson.ts";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { FormDialog } from "../../ui/Form.tsx";
import { Note, Strong } from "../../ui/text.ts";
import { useLookup, usePost } from "../../ui/useApi.ts";

export type DeleteTarget = { only: CaseRef } | PersonRef;

const PERMANENT = "This cannot be undone, and importing the same files again will not bring it back.";
const KINDS = { order: "order, with any finder visit that led to it,", review: "review", visit: "visit", kept: "case" };
const MOST_ORDERS = 5;

type Props = { revision: number; deleteTarget: DeleteTarget; onClose: (deleted: boolean) => void };

export function DeleteDialog({ revision, deleteTarget, onClose }: Props) {
  const [seen] = useState(revision);
  const deleting = usePost(projectApi.cases.delete, { onSuccess: () => onClose(true) });
  const dialog = {
    submit: "Delete for good",
    submitProps: { color: "red" },
    action: deleting,
    onSubmit: () => deleting.mutate({ revision: seen, ...deleteTarget }),
    onClose: () => onClose(false),
  };
  if (!("only" in deleteTarget)) return <DeletePerson person={deleteTarget} dialog={dialog} />;
  const { kind } = deleteTarget.only;
  return (
    <FormDialog title="Delete this case?" {...dialog}>
      <Text size="sm">
        The {KINDS[kind]} is wiped from the project's file. {kind === "kept" ? "This cannot be undone." : PERMANENT}
      </Text>
      <Note>Your finders forget it when they next learn. Backups are not touched.</Note>
    </FormDialog>
  );
}

type DialogProps = Omit<Parameters<typeof FormDialog>[0], "title" | "children">;

function DeletePerson({ person, dialog }: { person: PersonRef; dialog: DialogProps }) {
  // Once the deletion is under way, there is nobody left to ask about.
  const enabled = !dialog.action?.isPending;
  const { data, error } = useLookup(projectApi.cases.person, person, { gcTime: 0, enabled });
  const numbers = data?.orders.slice(0, MOST_ORDERS).concat(data.orders.length > MOST_ORDERS ? "…" : []);
  return (
    <FormDialog title="Delete everything about this shopper?" ready={data !== undefined} {...dialog}>
      <ErrorAlert error={error} />
      {data && (
        <div>
          <Strong>{data.name}</Strong>
          <Text size="sm">
            {counted(data.orders.length, "order")}
            {!!numbers?.length && ` (${numbers.join(", ")})`} and {counted(data.reviews, "review")}
          </Text>
        </div>
      )}
      <Text size="sm">
        These are wiped from the project's file, with this shopper's answers and finder visits, the cases that you kept
        from them, and the code for their email. {PERMANENT}
      </Text>
      {!!data?.backups.length && (
        <Text size="sm" style={{ overflowWrap: "anywhere" }}>
          What Asktree backed up when it updated this project may hold this shopper too, so it is deleted:{" "}
          {data.backups.join(", ")}
        </Text>
      )}
      <Note>
        Your finders forget this shopper when they next learn. The files that you imported, and copies that you made
        yourself, are not touched.
      </Note>
    </FormDialog>
  );
}
