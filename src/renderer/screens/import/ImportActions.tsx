import { Group, Text } from "@mantine/core";
import { useState } from "react";
import { counted, listed } from "../../../core/lib/text.ts";
import { projectApi } from "../../ui/api.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { FormDialog } from "../../ui/Form.tsx";
import { useGet, usePost } from "../../ui/useApi.ts";
import { NamesDialog } from "./NamesDialog.tsx";

/** What can still be put right after an import: its names, or all of it. */
export function ImportActions({ onUndone }: { onUndone: () => void }) {
  const [dialog, setDialog] = useState<"names" | "undo">();
  const close = () => setDialog(undefined);
  const { data: listing, error } = useGet(projectApi.import.names, {});
  const { data: files = [] } = useGet(projectApi.import.last, {});
  const undoing = usePost(projectApi.import.undo, {
    onSuccess() {
      close();
      onUndone();
    },
  });

  return (
    <Group gap={4}>
      {listing && listing.names.length > 0 && (
        <RowButton variant={listing.open > 0 ? "filled" : "subtle"} onClick={() => setDialog("names")}>
          {listing.open > 0 ? `Match ${counted(listing.open, "name")}` : "Matched names"}
        </RowButton>
      )}
      {files.length > 0 && <RowButton onClick={() => setDialog("undo")}>Undo the last import</RowButton>}
      <ErrorAlert error={error} title="The unmatched names could not be listed" />
      {dialog === "names" && listing && <NamesDialog {...listing} onClose={close} />}
      {dialog === "undo" && (
        <FormDialog
          title="Undo the last import?"
          submit="Undo the import"
          action={undoing}
          onSubmit={() => undoing.mutate({})}
          onClose={close}
        >
          <Text size="sm" style={{ overflowWrap: "anywhere" }}>
            Your products, shoppers, orders, reviews and visits go back to what they were before you imported{" "}
            {listed(files)}. Your finders and your edits stay.
          </Text>
        </FormDialog>
      )}
    </Group>
  );
}
