import { Box, Button, type ButtonProps, Group, Modal, type ModalProps, Stack, Text } from "@mantine/core";
import type { ComponentProps, ReactNode, SubmitEvent } from "react";
import { ErrorAlert } from "./ErrorAlert.tsx";

type FormProps = Omit<ComponentProps<"form">, "onSubmit"> & { onSubmit: (event: SubmitEvent<HTMLFormElement>) => void };

/** A form that Enter submits without leaving the page. */
export function Form({ onSubmit, ...form }: FormProps) {
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    // React passes a submit up through a portal, to any form that a dialog was opened from.
    event.stopPropagation();
    onSubmit(event);
  }
  return <form {...form} onSubmit={submit} />;
}

type Props = Omit<ModalProps, "opened" | "onSubmit"> &
  Pick<FormProps, "onSubmit"> & {
    opened?: boolean;
    /** The text of the submit button. Without one, there is only Cancel. */
    submit: string | undefined;
    submitProps?: ButtonProps & { "data-autofocus"?: boolean };
    ready?: boolean;
    /** What submitting starts. */
    action?: { isPending: boolean; error: Error | null };
    /** A failure to load what the dialog shows. */
    error?: Error | null;
    /** Shown on the left of the buttons. */
    footer?: ReactNode;
  };

/** Every dialog that saves something. It submits only when `ready`, and not while its `action` is under way. */
export function FormDialog(props: Props) {
  const { submit, submitProps, ready = true, action, error, footer, onSubmit, children, ...modal } = props;
  return (
    <Modal opened {...modal}>
      <Form onSubmit={(event) => ready && !action?.isPending && onSubmit(event)}>
        <Stack gap="sm">
          {children}
          <ErrorAlert error={action?.error ?? error ?? null} />
          <Group justify="flex-end" gap="xs">
            {footer && <Box mr="auto">{footer}</Box>}
            <Button variant="default" onClick={modal.onClose}>
              Cancel
            </Button>
            {submit && (
              <Button type="submit" disabled={!ready} loading={action?.isPending} {...submitProps}>
                {submit}
              </Button>
            )}
          </Group>
        </Stack>
      </Form>
    </Modal>
  );
}

type ConfirmProps = { title: string; onConfirm: () => void; onClose: () => void; children: ReactNode };

/** Asks before a deletion that Undo cannot take back. */
export function ConfirmDelete({ onConfirm, children, ...dialog }: ConfirmProps) {
  const confirm = () => {
    onConfirm();
    dialog.onClose();
  };
  return (
    <FormDialog {...dialog} submit="Delete" submitProps={{ color: "red.9" }} onSubmit={confirm}>
      <Text size="sm">{children}</Text>
    </FormDialog>
  );
}
