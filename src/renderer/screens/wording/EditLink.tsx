import { Anchor, Text } from "@mantine/core";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";

type Props = { edit: () => Promise<unknown>; children: string; "aria-label"?: string };

/** A small button in a line of text, which makes one edit. */
export function EditLink({ edit, ...button }: Props) {
  const editing = useAsyncAction(edit);
  return (
    <>
      <Anchor component="button" type="button" inherit fw={600} mih={24} {...button} onClick={() => editing.mutate()} />
      {editing.error && (
        <Text span inherit c="red" role="alert">
          {" "}
          {editing.error.message}
        </Text>
      )}
    </>
  );
}
