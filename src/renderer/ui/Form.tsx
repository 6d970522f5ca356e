import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";

/** A form that Enter submits without leaving the page. */
export function Form({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

/** The foot of a dialog: `aside` on the left, then Cancel and the buttons that go ahead. */
export function DialogButtons({
  aside,
  onCancel,
  children,
}: {
  aside?: ReactNode;
  onCancel: () => void;
  children: ReactNode;
}) {
  return (
    <Group justify="flex-end" gap="xs">
      {aside}
      <Button variant="default" onClick={onCancel}>
        Cancel
      </Button>
      {children}
    </Group>
  );
}
