import { Button, Modal, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { DialogButtons } from "./Form.tsx";

type Props = { title: string; verb: string; onConfirm: () => void; onClose: () => void; children: ReactNode };

/** Asks before something that Undo cannot take back. */
export function Confirm({ title, verb, onConfirm, onClose, children }: Props) {
  const confirm = () => {
    onConfirm();
    onClose();
  };
  return (
    <Modal opened title={title} onClose={onClose}>
      <Stack>
        <Text size="sm">{children}</Text>
        <DialogButtons onCancel={onClose}>
          <Button color="red.9" onClick={confirm}>
            {verb}
          </Button>
        </DialogButtons>
      </Stack>
    </Modal>
  );
}
