import { Alert, Modal } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";

export function ErrorAlert({ error, title }: { error: Error | null; title?: string }) {
  return (
    error && (
      <Alert color="red" icon={<IconAlertTriangle />} title={title}>
        {error.message}
      </Alert>
    )
  );
}

/** The failure of something that has no room beside it for a message. */
export function ErrorDialog({ error, onClose }: { error: Error | null; onClose: () => void }) {
  return (
    <Modal opened={error !== null} title="That did not work" onClose={onClose}>
      <ErrorAlert error={error} />
    </Modal>
  );
}
