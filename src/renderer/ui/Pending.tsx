import { Center, Group, Loader, type LoaderProps } from "@mantine/core";
import { ErrorAlert } from "./ErrorAlert.tsx";
import { Note } from "./text.ts";

type Props = LoaderProps & { doing: string; error: Error | null; screen?: boolean };

/** Stands in for what has not come yet: a spinner that says what is being done, or why it failed. */
export function Pending({ doing, error, screen, ...loader }: Props) {
  if (error) return <ErrorAlert error={error} />;
  const spinner = <Loader size={screen ? "md" : "sm"} role="status" aria-label={doing} {...loader} />;
  return screen ? <Center h="85%">{spinner}</Center> : spinner;
}

export function BusyNote({ children }: { children: string }) {
  return (
    <Group gap="xs" role="status" wrap="nowrap">
      <Loader size="xs" />
      <Note>{children}…</Note>
    </Group>
  );
}
