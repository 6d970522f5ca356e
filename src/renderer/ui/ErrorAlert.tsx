import { Alert } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";

export function Problem({ error, title }: { error: Error | null; title?: string }) {
  return (
    error && (
      <Alert color="red" icon={<IconAlertTriangle />} title={title} styles={{ message: { overflowWrap: "anywhere" } }}>
        {error.message}
      </Alert>
    )
  );
}
