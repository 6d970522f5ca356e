import { Modal } from "@mantine/core";
import { Problem } from "./ErrorAlert.tsx";

/** The failure of something that has no room beside it for a message. */
export function Mishap({ error, onClose }: { error: Error | null; onClose: () => void }) {
  return (
    <Modal opened={error !== null} title="That did not work" onClose={onClose}>
      <Problem error={error} />
    </Modal>
  );
}
