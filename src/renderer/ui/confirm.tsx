import { Text } from "@mantine/core";
import { useSyncExternalStore } from "react";
import { FormDialog } from "./Form.tsx";

type Request = { title: string; text: string; submit: string };

let waiting: (Request & { settle: (agreed: boolean) => void }) | undefined;
const changes = new EventTarget();

function show(next: typeof waiting): void {
  waiting = next;
  changes.dispatchEvent(new Event("change"));
}

function subscribe(onChange: () => void): () => void {
  changes.addEventListener("change", onChange);
  return () => changes.removeEventListener("change", onChange);
}

/** Puts a question to the merchandiser in the middle of an action, wherever that began. */
export function confirmed(request: Request): Promise<boolean> {
  waiting?.settle(false);
  return new Promise((settle) => show({ ...request, settle }));
}

export function ConfirmDialog() {
  const request = useSyncExternalStore(subscribe, () => waiting);
  if (!request) return null;
  const close = (agreed: boolean) => {
    show(undefined);
    request.settle(agreed);
  };
  return (
    <FormDialog title={request.title} submit={request.submit} onSubmit={() => close(true)} onClose={() => close(false)}>
      <Text size="sm">{request.text}</Text>
    </FormDialog>
  );
}
