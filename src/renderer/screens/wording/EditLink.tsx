import { Anchor, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";

type Props = { edit: () => Promise<unknown>; children: string; "aria-label"?: string };

/** A small button in a line of text, which makes one edit. */
export function EditLink({ edit, ...button }: Props) {
  const editing = useMutation({ mutationFn: edit });
  return (
    <>
      <Anchor
        component="button"
        type="button"
        inherit
        fw={600}
        mih={24}
        {...button}
        onClick={() => editing.isPending || editing.mutate()}
      />
      {editing.error && (
        <Text span inherit c="red" role="alert">
          {" "}
          {editing.error.message}
        </Text>
      )}
    </>
  );
}
